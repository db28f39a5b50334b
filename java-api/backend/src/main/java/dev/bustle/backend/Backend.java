package dev.bustle.backend;

import dev.bustle.bindings.Isa;
import dev.bustle.bindings.NativeCore;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What runs a simulation's kernels: the native core on one instruction set, or its Java twin. Every
 * backend gives the same bits, so the choice changes only the speed.
 *
 * <p>A backend is an immutable value, and any thread may use this class.
 */
public final class Backend {
  private static final String NO_ISA = "none";
  private static final Backend JAVA = new Backend(NO_ISA);

  private final String isa;

  private Backend(String isa) {
    this.isa = isa;
  }

  /**
   * Returns the native core on the best instruction set. Where that cannot load, it returns the
   * twin, and logs one warning that says why.
   */
  public static Backend auto() {
    return Automatic.CHOICE;
  }

  /** Returns the Java twin, without loading the native library. */
  public static Backend java() {
    return JAVA;
  }

  /**
   * Returns the native core on the best instruction set.
   *
   * @throws IllegalStateException if the native library cannot load
   */
  public static Backend nativeCore() {
    List<String> isas = requireIsas();
    return new Backend(isas.get(isas.size() - 1));
  }

  /**
   * Returns the native core on one of {@link #isas()}, named in any letter case.
   *
   * @throws IllegalArgumentException if this processor cannot run that instruction set
   * @throws IllegalStateException if the native library cannot load
   */
  public static Backend nativeCore(String isa) {
    List<String> isas = requireIsas();
    String name = isa.strip().toLowerCase(Locale.ROOT).replace("-", "");
    if (!isas.contains(name)) {
      throw new IllegalArgumentException(
          "This processor cannot run the instruction set \"%s\". Choose one of %s."
              .formatted(isa, String.join(", ", isas)));
    }
    return new Backend(name);
  }

  /**
   * Returns those of {@code sse4}, {@code avx2}, {@code avx512} and {@code neon} that the native
   * core can run here, the best last. It is empty when the library cannot load.
   */
  public static List<String> isas() {
    return NativeCore.get().isas().stream().map(Isa::label).toList();
  }

  /** Returns why the native core cannot run here, if it cannot. */
  public static Optional<String> nativeProblem() {
    return Optional.ofNullable(NativeCore.get().problem());
  }

  /** Returns whether this is the native core. */
  public boolean isNative() {
    return !isa.equals(NO_ISA);
  }

  /** Returns {@code native} or {@code java}. */
  public String name() {
    return isNative() ? "native" : "java";
  }

  /** Returns the native core's instruction set, or {@code none} for the twin. */
  public String isa() {
    return isa;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Backend backend && isa.equals(backend.isa);
  }

  @Override
  public int hashCode() {
    return isa.hashCode();
  }

  @Override
  public String toString() {
    return isNative() ? "native (" + isa + ")" : "java";
  }

  private static List<String> requireIsas() {
    Optional<String> problem = nativeProblem();
    if (problem.isPresent()) {
      throw new IllegalStateException(
          "The native core cannot run: "
              + problem.get()
              + ". Choose the Java backend, which gives the same results.");
    }
    return isas();
  }

  private static final class Automatic {
    static final Backend CHOICE = choose();

    private static Backend choose() {
      Optional<String> problem = nativeProblem();
      if (problem.isEmpty()) {
        return nativeCore();
      }
      System.getLogger("dev.bustle")
          .log(
              System.Logger.Level.WARNING,
              "Bustle runs on its Java twin, slower but with the same results, because "
                  + problem.get()
                  + ".");
      return JAVA;
    }
  }
}
