// Four cells in a word. A mask has the top bit of each chosen byte.
const uint ALL = 0x80808080u;

uint each(int value) { return uint(value) * 0x01010101u; }

uint nonZero(uint v) { return ((v & ~ALL) + ~ALL | v) & ALL; }

uint same(uint a, uint b) { return nonZero(a ^ b) ^ ALL; }

uint has(uint flags, int bits) { return nonZero(flags & each(bits)); }

uint fits(uint flags, int mask, int value) { return same(flags & each(mask), each(value)); }

uint less(uint a, uint b) { return (~a & b | ~(a ^ b | (a | ALL) - (b & ~ALL))) & ALL; }

uint minus(uint a, uint b) { return (a | ALL) - (b & ~ALL) ^ (a ^ ~b) & ALL; }

uint wholeBytes(uint mask) { return (mask >> 7) * 255u; }

uint pick(uint mask, uint yes, uint no) { return no ^ (yes ^ no) & wholeBytes(mask); }
