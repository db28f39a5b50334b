package dev.bustle.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandScene;
import dev.bustle.sand.SandSettings;
import dev.bustle.viewer.sand.SandSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "sand", description = "Simulate falling sand.", sortOptions = false)
final class SandCommand implements Callable<Integer> {
  private static final Pattern SIZE =
      Pattern.compile("\\s*(-?\\d{1,9})\\s*[xX×*,]\\s*(-?\\d{1,9})\\s*");

  @Parameters(
      arity = "0..1",
      paramLabel = "SCENE",
      description = "A .png picture, .scene text or .sand save. Default: a volcano.")
  @Nullable Path input;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "Stretch the volcano, or put air round a scene. Default: 640x360, or its own.")
  @Nullable String size;

  @Option(names = "--blank", description = "Start with nothing but air.")
  boolean blank;

  @Option(names = "--mod", paramLabel = "FILE", description = "Add materials. May be repeated.")
  List<Path> mods = new ArrayList<>();

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Write the last state as .png, .scene or .sand.")
  @Nullable Path save;

  @Mixin SimulationOptions options = new SimulationOptions().takingPlugins();

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws IOException {
    CommandLine command = spec.commandLine();
    GridRun run = new GridRun(command, options, save);
    run.check(input, mods);
    if (save != null && !SandScene.isScene(save)) {
      throw new Refusal("--save is " + save + ", but its name must end in .png, .sand or .scene.");
    }
    try (PluginRun plugins = PluginRun.ofSand(options, Mods.load(Mods.defaultPack(), mods))) {
      return simulate(run, plugins);
    }
  }

  private int simulate(GridRun run, PluginRun plugins) throws IOException {
    CommandLine command = spec.commandLine();
    Backend backend = options.backend();
    Materials materials = plugins.materials();
    SandScene scene = scene(materials);
    scene.warning().ifPresent(text -> command.getErr().println("bustle: " + input + ": " + text));
    SandSettings settings = scene.settings().withBackend(backend);
    if (command.getParseResult().hasMatchedOption("--seed")) {
      settings = settings.withSeed(options.seed);
    }

    try (JobSystem jobs = options.threads.start()) {
      SandSession session = new SandSession(jobs, scene.start(jobs, settings), mods, materials);
      plugins.feed(session::grid);
      run.use(plugins);
      run.play("Sand", jobs, session);
      SandGrid grid = session.grid();
      if (save != null) {
        SandScene.of(grid).save(save);
      }
      run.draw(grid);
      long ticks = session.ticks();
      RunSummary summary = run.summary(jobs, session);
      command
          .getOut()
          .println(
              options.json
                  ? json(run.json(summary), grid)
                  : run.text(describe(grid, ticks), summary));
      grid.faults().forEach(fault -> command.getErr().println("bustle: " + fault));
      return run.wasHeadless() && !grid.faults().isEmpty() ? 2 : 0;
    }
  }

  private SandScene scene(Materials materials) {
    if (input != null && blank) {
      throw new Refusal("--blank starts with no scene. Leave out --blank or " + input + ".");
    }
    if (input != null && Mods.isMod(input)) {
      throw new Refusal(input + " is a mod, not a scene. Put --mod before it.");
    }
    SandScene scene = input == null ? null : SandScene.load(input, materials);
    if (scene != null && size == null) {
      return scene;
    }
    Matcher sides = SIZE.matcher(size == null ? "640x360" : size);
    if (!sides.matches()) {
      throw new Refusal(
          "--size is %s, but must be like 640x360, each side from 1 to %s."
              .formatted(size, SandGrid.MAX_SIDE));
    }
    int width = Integer.parseInt(sides.group(1));
    int height = Integer.parseInt(sides.group(2));
    try {
      if (scene != null) {
        return scene.withSize(width, height);
      }
      return blank
          ? SandScene.blank(materials, width, height)
          : SandScene.volcano(materials, width, height);
    } catch (IllegalArgumentException e) {
      throw new Refusal("--size: " + e.getMessage());
    }
  }

  private static ObjectNode json(ObjectNode json, SandGrid grid) {
    json.put("width", grid.width()).put("height", grid.height());
    ObjectNode counts = json.putObject("counts");
    grid.counts().forEach(counts::put);
    return json;
  }

  private static String describe(SandGrid grid, long ticks) {
    String counts =
        grid.counts().entrySet().stream()
            .filter(count -> count.getValue() > 0)
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .map(count -> String.format(Locale.ROOT, "%,d %s", count.getValue(), count.getKey()))
            .collect(Collectors.joining(", "));
    return String.format(
        Locale.ROOT,
        "%d x %d cells after %,d ticks: %s",
        grid.width(),
        grid.height(),
        ticks,
        counts);
  }
}
