// A work group takes a row, all of whose cells try each move together.
layout(local_size_x = ROW_THREADS) in;

uniform int top;
uniform int moveCount;
// The parts of a move, as Move.java lists them.
const int MOVER_MASK = 0;
const int MOVER_FLAGS = 1;
const int TARGET_MASK = 2;
const int TARGET_FLAGS = 3;
const int MOVE_DX = 4;
const int MOVE_DY = 5;
const int MOVE_FROM = 6;
const int ODDS_IF_HEAVIER = 7;
const int ODDS_IF_LIGHTER = 8;
const int MOVE_WORDS = 9;

uniform int moves[MOVES * MOVE_WORDS];

// Who wants the move, with an empty word at either end.
shared uint wanted[ROW_WORDS + 2];

int move;
int dx;
int dy;

int part(int which) { return moves[move * MOVE_WORDS + which]; }

// The four cells that are dx along from a word's own, given the next word that way.
uint along(uint own, uint next) {
  return dx == 0 ? own : dx > 0 ? own >> 8 | next << 24 : own << 8 | next >> 24;
}

uint beside(int plane, int word) {
  return along(planes[plane].words[word], planes[plane].words[word + dx]);
}

uint willing(uint mover, uint target, int word) {
  if (part(ODDS_IF_HEAVIER) == CERTAIN_MOVE) {
    return less(target, mover);
  }
  uint roll = minus(hash(keyFor(SAND_DRIFT_SALT), word), each(part(MOVE_FROM)));
  return less(target, mover) & less(roll, each(part(ODDS_IF_HEAVIER)))
      | less(mover, target) & less(roll, each(part(ODDS_IF_LIGHTER)));
}

uint decide(int word) {
  uint mover = planes[FLAGS].words[word];
  uint wants = fits(mover, part(MOVER_MASK), part(MOVER_FLAGS));
  if (wants != 0u) {
    uint target = beside(FLAGS, word + dy * PITCH);
    wants &= fits(target, part(TARGET_MASK), part(TARGET_FLAGS));
    wants &= has(mover | target, SAND_FLUID);
    if (dx != 0 && dy != 0) {
      wants &= has(beside(FLAGS, word), SAND_FALLS | SAND_FLUID);
    }
    wants &= willing(planes[CODES].words[word], beside(CODES, word + dy * PITCH), word);
  }
  return wants;
}

// Flips the bits in which a pair differs, which leaves other threads' cells alone.
// Neither cell has moved yet, so flipping that mark sets it.
void exchange(int plane, int word, uint goes) {
  int target = word + dy * PITCH;
  uint flips = planes[plane].words[word] ^ beside(plane, target);
  flips = (plane == FLAGS ? flips | each(SAND_MOVED) : flips) & wholeBytes(goes);
  atomicXor(planes[plane].words[word], flips);
  atomicXor(planes[plane].words[target], dx == 0 ? flips : dx > 0 ? flips << 8 : flips >> 8);
  uint spilt = dx == 0 ? 0u : dx > 0 ? flips >> 24 : flips << 24;
  if (spilt != 0u) {
    atomicXor(planes[plane].words[target + dx], spilt);
  }
}

void main() {
  int y = top + 3 * int(gl_WorkGroupID.y);
  int row = indexOf(0, y) >> 2;
  int thread = int(gl_LocalInvocationID.x);
  int mirror = (hash(keyFor(SAND_MIRROR_SALT), y) & 1u) == 0u ? 1 : -1;
  if (thread == 0) {
    wanted[0] = 0u;
    wanted[ROW_WORDS + 1] = 0u;
  }
  for (move = 0; move < moveCount; move++) {
    dx = part(MOVE_DX) * mirror;
    dy = part(MOVE_DY);
    for (int word = thread; word < ROW_WORDS; word += ROW_THREADS) {
      wanted[word + 1] = decide(row + word);
    }
    JOIN();
    for (int word = thread; word < ROW_WORDS; word += ROW_THREADS) {
      uint goes = wanted[word + 1];
      if (dy == 0) {
        // A mover whose target also wants to move gives way.
        goes &= ~along(goes, wanted[word + 1 + dx]);
      }
      if (goes != 0u) {
        for (int plane = 0; plane < PLANES; plane++) {
          exchange(plane, row + word, goes);
        }
      }
    }
    JOIN();
  }
}
