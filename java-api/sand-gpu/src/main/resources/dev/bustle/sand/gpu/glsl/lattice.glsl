// A thread runs one cell's whole rule. Those of a dispatch are a period apart, so cannot meet.
layout(local_size_x = 64) in;

uniform int top;
uniform int phase;

uint key;

uint draw(uint from, int salt) { return hash(hash(from, salt), at); }

uint keyOfRound(uint from, int salt, int lap) { return hash(hash(from, salt), lap); }

int unpackTurn(int turns, int which) { return turns >> 4 * which & 15; }

int numberOf(int code, int numbering) { return tables[SAND_NUMBER_OF + numbering + code]; }

bool oneIn(int ways, uint drawn) { return ways <= 1 || below(drawn, uint(ways)) == 0u; }

// Java's arithmetic. GLSL leaves the division of negative numbers to the driver.
uint magnitude(int value) { return value < 0 ? 0u - uint(value) : uint(value); }

int withSign(uint size, bool negative) { return int(negative ? 0u - size : size); }

int sum(int a, int b) { return int(uint(a) + uint(b)); }

int subtract(int a, int b) { return int(uint(a) - uint(b)); }

int product(int a, int b) { return int(uint(a) * uint(b)); }

int quotient(int a, int b) {
  return b == 0 ? 0 : withSign(magnitude(a) / max(magnitude(b), 1u), (a ^ b) < 0);
}

int remainder(int a, int b) {
  return b == 0 ? 0 : withSign(magnitude(a) % max(magnitude(b), 1u), a < 0);
}

int difference(int a, int b) { return subtract(max(a, b), min(a, b)); }

int between(int a, int b, uint drawn) {
  uint choices = uint(max(a, b)) - uint(min(a, b)) + 1u;
  return sum(min(a, b), int(choices == 0u ? drawn : below(drawn, choices)));
}

bool isInside(int cell) { return codeAt(cell) != SAND_OUTSIDE; }

int marked(int plane, int cell) { return read(plane, cell) | (plane == FLAGS ? SAND_MARKS : 0); }

void swapWith(int target) {
  if (isInside(target)) {
    for (int plane = 0; plane < PLANES + zero; plane++) {
      int own = marked(plane, at);
      write(plane, at, marked(plane, target));
      write(plane, target, own);
    }
    at = target;
  }
}

void copyTo(int target) {
  if (isInside(target)) {
    for (int plane = 0; plane < PLANES + zero; plane++) {
      write(plane, target, marked(plane, at));
    }
  }
}

void become(int target, int code) {
  if (isInside(target)) {
    create(target, code);
  }
}

void becomeNumber(int target, int number, int numbering) {
  if (uint(number) < uint(MATERIALS)) {
    become(target, tables[SAND_CODE_OF + numbering + number]);
  }
}

void setProperty(int plane, int target, int value) {
  if (isInside(target)) {
    int wrapped = (remainder(value, SAND_FULL + 1) + SAND_FULL + 1) % (SAND_FULL + 1);
    write(plane, target, plane == HUE ? wrapped : clamp(value, 0, SAND_FULL));
  }
}

void increase(int plane, int target, int value) {
  setProperty(plane, target, sum(read(plane, target), value));
}

void runRule();

void main() {
  int y = top + PERIOD * int(gl_WorkGroupID.y);
  int x = columnClass(y, PERIOD, phase) + PERIOD * int(gl_GlobalInvocationID.x);
  at = indexOf(x, y);
  if (x < WIDTH && (read(FLAGS, at) & (SAND_ON_LATTICE | SAND_DONE)) == SAND_ON_LATTICE) {
    key = keyFor(SAND_PHASE_SALT + 16 * top + phase);
    record = RECORDS + tables[SAND_LATTICE_OF + codeAt(at)];
    runRule();
  }
}
