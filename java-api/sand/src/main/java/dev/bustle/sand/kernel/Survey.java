package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.sand.kernel.Eights.*;

import java.nio.ByteBuffer;

/** The twin of {@code survey.cpp}: it finds resting liquid, as bits for levelling to read. */
final class Survey {
  private static final int LIQUID = SAND_FALLS | SAND_FLUID;

  private Survey() {}

  static void run(Cells cells, ByteBuffer output, int left, int right, int top, int bottom) {
    int out = 0;
    for (int y = top; y < bottom; y++) {
      for (int x = left; x < right; x += Long.SIZE, out += SAND_SURVEY_WORDS * Long.BYTES) {
        word(cells, cells.index(x, y), output, out);
      }
    }
  }

  private static void word(Cells cells, int first, ByteBuffer output, int out) {
    ByteBuffer codes = cells.codes;
    ByteBuffer flags = cells.flags;
    int stride = cells.stride;
    long resting = 0;
    long likeLeft = 0;
    long likeBelow = 0;
    long exposed = 0;
    for (int lane = 0; lane < Long.SIZE; lane += LANES) {
      int at = first + lane;
      long rests = fits(flags.getLong(at), LIQUID | SAND_MOVED, LIQUID);
      if (rests != 0) {
        rests &= ~fits(flags.getLong(at + stride), LIQUID, SAND_FLUID);
        long code = codes.getLong(at);
        long open =
            has(flags.getLong(at - stride), SAND_FLUID) & below(codes.getLong(at - stride), code);
        resting |= bits(rests) << lane;
        likeLeft |= bits(rests & equal(code, codes.getLong(at - 1))) << lane;
        likeBelow |= bits(rests & equal(code, codes.getLong(at + stride))) << lane;
        exposed |= bits(rests & open) << lane;
      }
    }
    output.putLong(out + SAND_RESTING * Long.BYTES, resting);
    output.putLong(out + SAND_LIKE_LEFT * Long.BYTES, likeLeft);
    output.putLong(out + SAND_LIKE_BELOW * Long.BYTES, likeBelow);
    output.putLong(out + SAND_EXPOSED * Long.BYTES, exposed);
  }
}
