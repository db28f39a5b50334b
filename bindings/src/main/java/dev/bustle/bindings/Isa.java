package dev.bustle.bindings;

import java.util.Locale;

/** An instruction set that the kernels are compiled for, in rising order of preference. */
public enum Isa {
  SSE4(Core.ISA_SSE4),
  AVX2(Core.ISA_AVX2),
  AVX512(Core.ISA_AVX512),
  NEON(Core.ISA_NEON);

  final int number;

  Isa(int number) {
    this.number = number;
  }

  /** Returns the name that users see and type. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
