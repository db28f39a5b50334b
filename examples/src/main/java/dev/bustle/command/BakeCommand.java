package dev.bustle.command;

import dev.bustle.baking.BakeSettings;
import dev.bustle.baking.Baker;
import dev.bustle.navigation.NavMesh;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "bake",
    description = "Find the walkable floor in level geometry, and save it.",
    sortOptions = false)
final class BakeCommand implements Callable<Integer> {
  private static final String DEFAULT = " Default: ${DEFAULT-VALUE}.";

  @Parameters(paramLabel = "LEVEL.obj", description = "Geometry in metres, with y up.")
  Path level = Path.of("");

  @Option(
      names = "--save",
      required = true,
      paramLabel = "FILE.navmesh",
      description = "The level to write, for crowd, path and scenarios.")
  Path output = Path.of("");

  @Option(names = "--slope", paramLabel = "DEGREES", description = "The steepest slope." + DEFAULT)
  double slope = BakeSettings.defaults().slope();

  @Option(names = "--step", paramLabel = "M", description = "The highest step." + DEFAULT)
  double step = BakeSettings.defaults().step();

  @Option(names = "--height", paramLabel = "M", description = "The headroom." + DEFAULT)
  double height = BakeSettings.defaults().height();

  @Option(names = "--radius", paramLabel = "M", description = "Of the smallest agent." + DEFAULT)
  double radius = BakeSettings.defaults().radius();

  @Option(
      names = "--cell-size",
      paramLabel = "M",
      description = "The side of a voxel. Default: 0.1, or more in a large level.")
  @Nullable Double cellSize;

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws IOException {
    if (!output.toString().toLowerCase(Locale.ROOT).endsWith(".navmesh")) {
      throw new Refusal("--save is " + output + ", but must end in .navmesh.");
    }
    NavMesh mesh = Baker.bake(level, settings());
    mesh.save(output);
    spec.commandLine()
        .getOut()
        .printf(
            Locale.ROOT,
            "Saved %,.0f square metres of floor, in %,d triangles, to %s.%n",
            mesh.area(),
            mesh.triangleCount(),
            output);
    return 0;
  }

  private BakeSettings settings() {
    try {
      BakeSettings settings =
          BakeSettings.defaults()
              .withSlope(slope)
              .withStep(step)
              .withHeight(height)
              .withRadius(radius);
      return cellSize == null ? settings : settings.withCellSize(cellSize);
    } catch (IllegalArgumentException e) {
      throw new Refusal(String.valueOf(e.getMessage()));
    }
  }
}
