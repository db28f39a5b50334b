package dev.bustle.sand.engine;

import dev.bustle.sand.Material;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.program.Script;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lets Bustle's other sand modules reach what the public classes hide. */
public final class Internals {
  private static @Nullable Function<SandGrid, Simulation> simulations;
  private static @Nullable BiFunction<Material, Script, Material> scripts;
  private static @Nullable BiFunction<Material, List<String>, Material> numberings;

  private Internals() {}

  /** Called once, as {@link SandGrid} loads. */
  public static void provide(
      Function<SandGrid, Simulation> simulationOf,
      BiFunction<Material, Script, Material> scripted,
      BiFunction<Material, List<String>, Material> numbered) {
    simulations = simulationOf;
    scripts = scripted;
    numberings = numbered;
  }

  /** The caller checks the grid's token. */
  public static Simulation simulationOf(SandGrid grid) {
    return Objects.requireNonNull(simulations).apply(grid);
  }

  /** Returns a material that also runs a script. */
  public static Material scripted(Material material, Script script) {
    loadProvider();
    return Objects.requireNonNull(scripts).apply(material, script);
  }

  /** Returns a material whose rule numbers some materials first, whatever their indices are. */
  public static Material numbered(Material material, List<String> first) {
    loadProvider();
    return Objects.requireNonNull(numberings).apply(material, first);
  }

  private static void loadProvider() {
    try {
      MethodHandles.lookup().ensureInitialized(SandGrid.class);
    } catch (IllegalAccessException e) {
      throw new LinkageError("SandGrid is not public", e);
    }
  }
}
