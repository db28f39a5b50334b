package dev.bustle.sand.automata;

import java.util.Arrays;

/** A rectangle of states somewhere on the plane, with y downwards. All else is state 0. */
public final class Block {
  public final long left;
  public final long top;
  public final int width;
  public final int height;

  /** Row by row from the top. */
  public final byte[] states;

  public Block(long left, long top, int width, int height) {
    this(left, top, width, height, new byte[width * height]);
  }

  private Block(long left, long top, int width, int height, byte[] states) {
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
    this.states = states;
  }

  public int get(long x, long y) {
    boolean inside = x >= left && x < left + width && y >= top && y < top + height;
    return inside ? states[(int) ((y - top) * width + x - left)] & 0xFF : 0;
  }

  /** Shares the states. */
  public Block movedTo(long left, long top) {
    return new Block(left, top, width, height, states);
  }

  /** Returns a copy of another rectangle of the same plane. */
  public Block window(long left, long top, int width, int height) {
    Block window = new Block(left, top, width, height);
    long from = Math.max(left, this.left);
    long to = Math.min(left + width, this.left + this.width);
    long bottom = Math.min(top + height, this.top + this.height);
    for (long y = Math.max(top, this.top); y < bottom && from < to; y++) {
      System.arraycopy(
          states,
          (int) ((y - this.top) * this.width + from - this.left),
          window.states,
          (int) ((y - top) * width + from - left),
          (int) (to - from));
    }
    return window;
  }

  /** Returns the smallest block with every cell that is not 0, or an empty one at the origin. */
  public Block cropped() {
    byte[] blank = new byte[width];
    int minX = width;
    int maxX = -1;
    int minY = height;
    int maxY = -1;
    for (int y = 0; y < height; y++) {
      int first = Arrays.mismatch(states, y * width, (y + 1) * width, blank, 0, width);
      if (first >= 0) {
        int last = width - 1;
        while (last > maxX && states[y * width + last] == 0) {
          last--;
        }
        minX = Math.min(minX, first);
        maxX = last;
        minY = Math.min(minY, y);
        maxY = y;
      }
    }
    return maxY < 0
        ? new Block(0, 0, 0, 0)
        : window(left + minX, top + minY, maxX - minX + 1, maxY - minY + 1);
  }

  public int population() {
    int population = 0;
    for (byte state : states) {
      population += state == 0 ? 0 : 1;
    }
    return population;
  }

  public int highestState() {
    int highest = 0;
    for (byte state : states) {
      highest = Math.max(highest, state & 0xFF);
    }
    return highest;
  }
}
