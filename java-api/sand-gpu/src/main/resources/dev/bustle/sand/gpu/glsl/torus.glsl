// Fills the wall round the start plane with the opposite edge. A thread takes the ends of a row, or
// in the second row of work groups those of a column.
layout(local_size_x = 64) in;

int wrap(int value, int size) { return (value + SAND_REACH * size) % size; }

void fill(int x, int y) {
  int at = indexOf(x, y);
  int code = codeAt(indexOf(wrap(x, WIDTH), wrap(y, HEIGHT)));
  atomicXor(start[at >> 2], uint(code ^ SAND_OUTSIDE) << 8 * (at & 3));
}

void main() {
  int line = int(gl_GlobalInvocationID.x) - SAND_REACH;
  for (int depth = 0; depth < SAND_REACH; depth++) {
    if (gl_WorkGroupID.y == 0u && line < HEIGHT + SAND_REACH) {
      fill(-1 - depth, line);
      fill(WIDTH + depth, line);
    } else if (gl_WorkGroupID.y == 1u && line >= 0 && line < WIDTH) {
      fill(line, -1 - depth);
      fill(line, HEIGHT + depth);
    }
  }
}
