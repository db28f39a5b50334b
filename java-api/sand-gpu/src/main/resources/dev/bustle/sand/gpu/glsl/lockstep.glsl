// A work group takes a row. Every cell decides on the same state. Then those that change only
// themselves do so, and then the reactions happen, in three classes of columns.
layout(local_size_x = ROW_THREADS) in;

// For each row, its cells that act: a column, and above it a code or FIRST_REACTION + a reaction.
layout(std430, binding = ACTIONS_BINDING) coherent buffer Actions { uint actions[]; };
const uint COLUMNS = uint(SAND_MAX_SIDE);

uniform int top;

shared int listed;

int roll;
int action;

int rollFor(int salt) { return byteOf(hash(keyFor(salt), at >> 2), at); }

bool rolled(int from, int count) { return (roll - from & 255) < count; }

bool rolledChance(int odds, int salt) {
  return (rollFor(salt) << 16 | rollFor(salt + 1) << 8 | rollFor(salt + 2)) < odds;
}

void runRule();

void decide() {
  action = -1;
  if ((read(FLAGS, at) & (SAND_IN_LOCKSTEP | SAND_DONE)) == SAND_IN_LOCKSTEP) {
    int code = codeAt(at);
    roll = rollFor(SAND_ROLL_SALT);
    if (roll <= tables[GATES + code]) {
      record = RECORDS + tables[SAND_LOCKSTEP_OF + code];
      runRule();
    }
  }
}

bool isDone(int cell) { return (read(FLAGS, cell) & SAND_DONE) != 0; }

// Takes the first partner that is not done, going either way round from a random side.
void react(int set, int products) {
  int draw = int(hash(keyFor(SAND_PARTNER_SALT), at) & 7u);
  int partner = -1;
  for (int side = 3; side >= 0; side--) {
    int cell = at + offset(SAND_ANYWHERE, draw + side * (1 + (draw >> 1 & 2)) & 3);
    if (inSet(set, codeAt(cell)) && !isDone(cell)) {
      partner = cell;
    }
  }
  if (partner >= 0 && !isDone(at)) {
    if ((products & 255) != SAND_OUTSIDE) {
      create(at, products & 255);
    }
    if (products >> 8 != SAND_OUTSIDE) {
      create(partner, products >> 8);
    }
  }
}

void main() {
  int y = top + 3 * int(gl_WorkGroupID.y);
  int list = WIDTH * int(gl_WorkGroupID.y);
  int thread = int(gl_LocalInvocationID.x);
  if (thread == 0) {
    listed = 0;
  }
  JOIN();
  for (int x = thread; x < WIDTH; x += ROW_THREADS) {
    at = indexOf(x, y);
    decide();
    if (action >= 0) {
      actions[list + atomicAdd(listed, 1)] = uint(action) * COLUMNS + uint(x);
    }
  }
  // The cells of a step cannot meet, so their order in the list does not matter.
  for (int phase = -1; phase < 3; phase++) {
    JOIN();
    for (int item = thread; item < listed; item += ROW_THREADS) {
      int x = int(actions[list + item] % COLUMNS);
      action = int(actions[list + item] / COLUMNS);
      at = indexOf(x, y);
      if (action < FIRST_REACTION && phase < 0) {
        create(at, action);
      } else if (action >= FIRST_REACTION && phase >= 0 && x % 3 == columnClass(y, 3, phase)) {
        int reaction = REACTIONS + 2 * (action - FIRST_REACTION);
        react(tables[reaction], tables[reaction + 1]);
      }
    }
  }
}
