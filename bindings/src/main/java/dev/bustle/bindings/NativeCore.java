package dev.bustle.bindings;

import java.util.Arrays;
import java.util.List;
import org.bytedeco.javacpp.Loader;
import org.jspecify.annotations.Nullable;

/**
 * What came of loading the native library, which is tried once, on first use.
 *
 * @param isas the instruction sets that this processor can run, the best last
 * @param problem why there are none
 */
public record NativeCore(List<Isa> isas, @Nullable String problem) {
  /** Loads the library if that has not been tried. Any thread may call it. */
  public static NativeCore get() {
    return Loaded.CORE;
  }

  private static final class Loaded {
    static final NativeCore CORE = load();
  }

  private static NativeCore load() {
    try {
      List<Isa> isas =
          Arrays.stream(Isa.values())
              .filter(isa -> Core.bustle_isa_supported(isa.number) == 1)
              .toList();
      return new NativeCore(isas, isas.isEmpty() ? "this processor has no SSE4 or NEON" : null);
    } catch (LinkageError | RuntimeException failure) {
      String platform = Loader.getPlatform();
      return new NativeCore(
          List.of(),
          "the library for %s did not load (%s)".formatted(platform, reason(platform, failure)));
    }
  }

  private static String reason(String platform, Throwable failure) {
    String library = "dev/bustle/bindings/" + platform + "/" + System.mapLibraryName("bustle");
    if (NativeCore.class.getClassLoader().getResource(library) == null) {
      return "no jar here holds it: build Bustle on this platform, and add bustle-bindings with the"
          + " classifier "
          + platform;
    }
    return String.valueOf(failure.getMessage() == null ? failure.getCause() : failure);
  }
}
