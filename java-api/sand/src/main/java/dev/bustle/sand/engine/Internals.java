package dev.bustle.sand.engine;

import dev.bustle.sand.Material;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.program.Script;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lets Bustle's other sand modules reach what the public classes hide. */
public final class Internals {
  private static @Nullable Function<SandGrid, Simulation> simulations;
  private static @Nullable BiFunction<Material, Script, Material> scripts;

  private Internals() {}

  /** Called once, as {@link SandGrid} loads. */
  public static void provide(
      Function<SandGrid, Simulation> simulationOf,
      BiFunction<Material, Script, Material> scripted) {
    simulations = simulationOf;
    scripts = scripted;
  }

  /** The caller checks the grid's token. */
  public static Simulation simulationOf(SandGrid grid) {
    return Objects.requireNonNull(simulations).apply(grid);
  }

  /** Returns a material that also runs a script. */
  public static Material scripted(Material material, Script script) {
    try {
      MethodHandles.lookup().ensureInitialized(SandGrid.class);
    } catch (IllegalAccessException e) {
      throw new LinkageError("SandGrid is not public", e);
    }
    return Objects.requireNonNull(scripts).apply(material, script);
  }
}
