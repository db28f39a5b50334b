package dev.bustle.sand.program;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Some of the 256 codes. Immutable. */
public final class CodeSet {
  private final boolean[] members = new boolean[256];

  CodeSet(BitSet codes) {
    codes.stream().forEach(code -> members[code] = true);
  }

  public boolean has(int code) {
    return members[code & 0xFF];
  }

  public BitSet toBits() {
    BitSet codes = new BitSet();
    for (int code = 0; code < members.length; code++) {
      codes.set(code, members[code]);
    }
    return codes;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CodeSet set && Arrays.equals(members, set.members);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(members);
  }
}
