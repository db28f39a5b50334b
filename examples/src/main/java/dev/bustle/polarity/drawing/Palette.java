package dev.bustle.polarity.drawing;

import dev.bustle.polarity.state.Level;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.viewer.gl.Colours;

/** The game's colours. Azure and amber are kept for polarity, so no scenery has them. */
public final class Palette {
  static final int DANGER = 0xffff3d5a;
  static final int MENDING = 0xff6dffa8;
  static final int GATE = 0xffe070ff;
  static final int STEEL = 0xffb4bccc;

  /** A level's look: its empty space, two clouds, its planet and its scenery. */
  record Sky(int space, int cloud, int haze, int planet, int stone) {}

  private Palette() {}

  public static int of(Polarity polarity) {
    return polarity == Polarity.AZURE ? 0xff38c8ff : 0xffffa424;
  }

  /** A ship's hull keeps its colour, so that each player can find their own. */
  public static int ofSeat(int seat) {
    return seat == 0 ? Colours.WHITE : 0xffff8fd0;
  }

  /** Returns a polarity's colour, some of the way to white. */
  static int pale(Polarity polarity, float share) {
    return Colours.mix(of(polarity), Colours.WHITE, share);
  }

  static Sky skyOf(Level level) {
    return switch (level) {
      case PATROLS -> new Sky(0xff060918, 0xff283a9a, 0xff6a2f8f, 0xff6f86d8, 0xff93a0c8);
      case FUZZY_1 -> new Sky(0xff040e0e, 0xff14644e, 0xff3c5f22, 0xff6fb08a, 0xff93ab9c);
      case FUZZY_2 -> new Sky(0xff0d0618, 0xff5c2496, 0xff8f2468, 0xffb07ad0, 0xffab98c4);
      case MACHINE_1 -> new Sky(0xff070b12, 0xff34486a, 0xff1d5560, 0xffb8c4d4, 0xffa5b1c0);
      case MACHINE_2 -> new Sky(0xff110509, 0xff7a1d30, 0xff4a2470, 0xffc4666a, 0xffb89a9e);
      case MACHINE_3 -> new Sky(0xff0a0a0c, 0xff55502e, 0xff2c4a48, 0xffb5a684, 0xffaaa592);
      case FLOCK -> new Sky(0xff090820, 0xff8a2f6c, 0xff2c3496, 0xffe096b4, 0xffa69cc4);
      case BOSS -> new Sky(0xff080308, 0xff6c1028, 0xff34104e, 0xff8c3c5c, 0xff9c8c9c);
      case FINALE -> new Sky(0xff040410, 0xff4a28a8, 0xff126a66, 0xffd0c8f4, 0xffa2a2c8);
    };
  }
}
