package dev.bustle.reliability;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages files: text by its words and lines, and binary content by its numbers. */
final class Mutator {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
  private static final Pattern WORD = Pattern.compile("\"[^\"\n]*\"|[\\w.-]+|\\S");
  private static final Pattern LINE = Pattern.compile(".*\n");

  private static final String[] NUMBERS =
      ("0 1 2 3 7 -1 -0.0 0.5 1e-9 1e-320 255 256 65536 2147483647 2147483648 -2147483648"
              + " 4294967297 9223372036854775807 -9223372036854775808 99999999999999999999 1e19"
              + " 3.5e38 1e308 1e999 nan NaN inf -inf Infinity 0x10")
          .split(" ", -1);
  private static final String[] WORDS =
      "|\"\"|[]|{}|[[]]|null|true|\"%s\"|\"\\u0000\"|\"\\ud800\"|\377|\\|'|1979-05-27"
          .split("\\|", -1);
  private static final int[] INTS = {
    0, 1, 2, -1, -2, 255, 1 << 16, 1 << 24, 1 << 30, Integer.MAX_VALUE, Integer.MIN_VALUE
  };
  private static final float[] FLOATS = {
    Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, Float.MAX_VALUE, 1e9f, 1e-30f, -1
  };

  private final SplittableRandom random;

  Mutator(long seed) {
    random = new SplittableRandom(seed);
  }

  byte[] damage(byte[] file) throws IOException {
    if (random.nextInt(10) == 0) {
      return damageBinary(file);
    }
    return Wrapping.changeContent(
        file,
        content -> {
          byte[] damaged = content;
          do {
            damaged = Wrapping.isStoredFormat(file) ? damageBinary(damaged) : damageText(damaged);
          } while (random.nextInt(3) == 0);
          return damaged;
        });
  }

  private byte[] damageBinary(byte[] bytes) {
    if (bytes.length <= Long.BYTES) {
      return bytes;
    }
    ByteBuffer copy = ByteBuffer.wrap(bytes.clone());
    int at = random.nextInt(bytes.length - Long.BYTES);
    // Most content is whole words, counted from one end or the other.
    int word = at / 4 * 4 + (random.nextBoolean() ? 0 : bytes.length % 4);
    switch (random.nextInt(12)) {
      case 0 -> copy = ByteBuffer.wrap(Arrays.copyOf(bytes, at));
      case 1 -> copy.put(at, (byte) random.nextInt());
      case 2 -> copy.put(at, (byte) (bytes[at] ^ 1 << random.nextInt(8)));
      case 3, 4 -> copy.put(at, (byte) (bytes[at] + (random.nextBoolean() ? 1 : -1)));
      case 5 -> copy.putInt(at, INTS[random.nextInt(INTS.length)]);
      case 6 -> copy.putInt(word, INTS[random.nextInt(INTS.length)]);
      case 7 -> copy.putInt(word, random.nextInt(12));
      case 8, 9 -> copy.putFloat(word, FLOATS[random.nextInt(FLOATS.length)]);
      case 10 -> copy.putDouble(at, FLOATS[random.nextInt(FLOATS.length)]);
      default -> copy.putInt(word, copy.getInt(word % 4 + 4 * random.nextInt(word / 4 + 1)));
    }
    return copy.array();
  }

  private byte[] damageText(byte[] bytes) {
    String text = new String(bytes, ISO_8859_1);
    int how = random.nextInt(12);
    List<MatchResult> parts =
        (how < 4 ? NUMBER : how < 9 ? WORD : LINE).matcher(text).results().toList();
    if (parts.isEmpty()) {
      return damageBinary(bytes);
    }
    MatchResult part = parts.get(random.nextInt(parts.size()));
    String other = parts.get(random.nextInt(parts.size())).group();
    String replacement =
        switch (how) {
          case 0, 1, 2, 4 -> NUMBERS[random.nextInt(NUMBERS.length)];
          case 5 -> WORDS[random.nextInt(WORDS.length)];
          case 6 -> part.group().repeat(text.length() < 9_000 && random.nextBoolean() ? 5_000 : 2);
          case 9 -> "";
          case 10 -> part.group() + other;
          default -> other;
        };
    return (text.substring(0, part.start()) + replacement + text.substring(part.end()))
        .getBytes(ISO_8859_1);
  }
}
