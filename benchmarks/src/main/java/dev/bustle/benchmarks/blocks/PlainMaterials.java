package dev.bustle.benchmarks.blocks;

import dev.bustle.sand.SandGrid;

/**
 * The baseline: a conventional loop that behaves as the paper's 16 materials do, written by hand.
 * It goes bottom up in alternating directions, and draws a random number only when it needs one.
 */
final class PlainMaterials extends PlainCells {
  private static final int AIR = 0;
  private static final int SAND = 1;
  private static final int WATER = 2;
  private static final int LAVA = 3;
  private static final int ROCK = 4;
  private static final int DUST = 5;
  private static final int STEAM = 6;
  private static final int CLONER = 7;
  private static final int PLANT = 8;
  private static final int ASHES = 9;
  private static final int FIRE = 10;
  private static final int ICE = 11;
  private static final int GAS = 12;
  private static final int STONE = 13;
  private static final int SEED = 14;
  private static final int WOOD = 15;

  private static final int OPEN = 1 << AIR;
  private static final int THIN = OPEN | 1 << WATER;
  private static final int HOT = 1 << FIRE | 1 << LAVA;
  private static final int GROWN = 1 << PLANT | 1 << SEED | 1 << WOOD;
  private static final int SOIL = 1 << SAND | 1 << ROCK | 1 << PLANT | 1 << WOOD;

  private int tick;

  PlainMaterials(SandGrid grid) {
    super(grid);
  }

  @Override
  void rewind() {
    super.rewind();
    tick = 0;
  }

  void step() {
    for (int at = 0; at < kinds.length; at++) {
      kinds[at] = (byte) (kinds[at] & ~DONE);
    }
    for (int y = side - 1; y >= 0; y--) {
      int step = ((y + tick) & 1) == 0 ? 1 : -1;
      row(index(step > 0 ? 0 : side - 1, y), step);
    }
    tick++;
  }

  private void row(int first, int step) {
    for (int at = first, end = first + side * step; at != end; at += step) {
      switch (kinds[at]) {
        case SAND -> pour(at, THIN, false);
        case WATER -> pour(at, OPEN, true);
        case LAVA -> lava(at);
        case ROCK -> rock(at);
        case DUST -> dust(at);
        case STEAM -> steam(at);
        case CLONER -> cloner(at);
        case PLANT -> plant(at);
        case ASHES -> ashes(at);
        case FIRE -> fire(at);
        case ICE -> ice(at);
        case GAS -> swapInto(at, at + around[below(8)], OPEN);
        case STONE -> swapInto(at, at + stride, THIN | 1 << LAVA);
        case SEED -> seed(at);
        case WOOD -> wood(at);
        default -> {}
      }
    }
  }

  private int eitherSide() {
    return 2 * below(2) - 1;
  }

  private void pour(int at, int into, boolean spreads) {
    int under = at + stride;
    if (swapInto(at, under, into) == at) {
      int way = eitherSide();
      if (swapInto(at, under + way, into) == at
          && swapInto(at, under - way, into) == at
          && spreads
          && swapInto(at, at + way, into) == at) {
        swapInto(at, at - way, into);
      }
    }
  }

  private void lava(int at) {
    int above = at - stride;
    int under = at + stride;
    if (kind(above) == WATER) {
      make(above, STEAM);
    } else if (kind(under) == WATER) {
      make(under, ROCK);
    } else {
      int fuel = at + around[below(8)];
      if (is(fuel, GROWN | 1 << DUST)) {
        make(fuel, FIRE);
      }
    }
    if (get(at, EXTRA) < 5) {
      for (int floor = under - 1; floor <= under + 1; floor++) {
        if (kind(floor) == ROCK) {
          add(at, EXTRA, 1);
          add(floor, EXTRA, 1);
        }
      }
    }
    int way = eitherSide();
    if (swapInto(at, under, OPEN) == at
        && swapInto(at, under + way, OPEN) == at
        && swapInto(at, at + way, OPEN) == at
        && below(100) == 0
        && kind(above) == AIR) {
      make(above, FIRE);
      set(above, EXTRA, 5);
    }
  }

  private void rock(int at) {
    for (int turn = 0; turn < 8 && get(at, EXTRA) > 0; turn++) {
      int next = at + around[4 + turn];
      if (is(next, 1 << WATER | 1 << ROCK | 1 << ICE)) {
        add(at, EXTRA, -1);
        copy(at, next);
      }
    }
  }

  private void dust(int from) {
    int at = swapInto(from, from + stride + eitherSide(), OPEN | 1 << DUST);
    if ((touched(at) & HOT) != 0) {
      make(at + around[below(8)], FIRE);
      make(at, FIRE);
    }
  }

  private void steam(int from) {
    int at = from;
    if (get(at, OPACITY) == 0) {
      make(at, AIR);
    } else {
      at = swapInto(at, at - stride + eitherSide(), ~(1 << STEAM | 1 << ROCK | 1 << WALL));
    }
    if (tick % 3 == 0) {
      add(at, OPACITY, -1);
    }
  }

  private void cloner(int at) {
    int next = at + around[below(8)];
    int known = get(at, HUE);
    if (known == AIR) {
      set(at, HUE, kind(next) == CLONER ? get(next, HUE) : kind(next));
    } else if (kind(next) == AIR && known <= WOOD) {
      make(next, known);
    }
  }

  private void plant(int at) {
    if ((touched(at) & 1 << WATER) != 0) {
      int turn = below(8);
      make(at + around[turn], PLANT);
      make(at + around[turn + 2], AIR);
    } else if (get(at, EXTRA) < 7) {
      add(at, EXTRA, below(5) - 1);
      copy(at, at + stride);
      set(at + stride, FADE, get(at, FADE) + below(7) - 3);
    }
  }

  private void ashes(int from) {
    int at = swapInto(from, from + stride + eitherSide(), OPEN);
    add(at, OPACITY, -below(9));
    if (get(at, OPACITY) == 0) {
      make(at, AIR);
    }
  }

  private void fire(int at) {
    add(at, EXTRA, below(3));
    for (int turn = 0; turn < 8; turn++) {
      int next = at + around[4 + turn];
      if (kind(next) == WATER) {
        make(next, STEAM);
        make(at, AIR);
      } else if (is(next, GROWN | 1 << GAS) && below(4) == 0) {
        make(next, FIRE);
        set(at, EXTRA, 8);
      }
    }
    if (get(at, EXTRA) > 14) {
      make(at, ASHES);
    } else if (is(at - stride, OPEN | 1 << ASHES)) {
      swapInto(at, at - stride + eitherSide(), ~(1 << WALL));
    }
  }

  private void ice(int at) {
    int next = at + around[below(8)];
    if (kind(next) == WATER && below(7) == 0) {
      make(next, ICE);
      set(next, OPACITY, get(at, OPACITY) + below(5) - 2);
    } else if ((touched(at) & HOT) != 0) {
      make(at, WATER);
    }
  }

  private void seed(int at) {
    int age = get(at, EXTRA);
    int under = at + stride;
    if (age > 50) {
      flower(at, age);
    } else if (age > 0) {
      if (kind(at - stride - 1) == AIR && kind(at - stride + 1) == AIR) {
        int shoot = at - stride + eitherSide();
        make(shoot, SEED);
        set(shoot, FADE, 0);
        set(shoot, EXTRA, age + 1 + below(6));
      }
    } else if (swapInto(at, under, THIN) == at
        && (is(under, SOIL) || (kind(under) == SEED && get(under, EXTRA) > 1))) {
      set(at, FADE, 1 + below(30));
      set(at, EXTRA, 2);
    }
  }

  private void flower(int at, int age) {
    if (age < 60) {
      set(at, HUE, 60 + below(40));
      set(at, EXTRA, 62);
      set(at, FADE, 88);
    } else if (age < 70) {
      int petal = at + around[below(8)];
      if (kind(petal) == AIR) {
        copy(at, petal);
        set(petal, EXTRA, age + 1 + below(5));
        set(petal, FADE, 77);
      }
    }
  }

  private void wood(int at) {
    int vigour = get(at, FADE);
    if (vigour > 11) {
      int next = at + around[below(8)];
      make(next, WOOD);
      set(next, FADE, vigour - 21);
    }
  }
}
