// What generated rules call, in lockstep and on the lattice.

// The cell whose rule is running, and where its material's record is in the tables.
int at;
int record;

int constant(int which) { return tables[record + 1 + which]; }

int countNow(int neighbours, int set) {
  int count = 0;
  for (int which = 0; which < neighbours + zero; which++) {
    count += int(inSet(set, codeAt(at + offset(SAND_ANYWHERE, which))));
  }
  return count;
}

int countAtStart(int neighbours, int set) {
  int count = 0;
  for (int which = 0; which < neighbours + zero; which++) {
    count += int(inSet(set, startAt(at + offset(SAND_ANYWHERE, which))));
  }
  return count;
}

bool every(int ticks) { return ticks > 0 && tick % max(ticks, 1) == 0; }

bool among(int bits, int value) { return uint(value) < 32u && (bits >> (value & 31) & 1) != 0; }
