package dev.bustle.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Automaton;
import dev.bustle.sand.CellPattern;
import dev.bustle.sand.SandScene;
import dev.bustle.sand.SandSettings;
import dev.bustle.viewer.CannotStepException;
import dev.bustle.viewer.sand.AutomatonSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "automaton", description = "Run a cellular automaton.", sortOptions = false)
final class AutomatonCommand implements Callable<Integer> {
  private static final String ACORN = "x = 7, y = 3\nbo$3bo$2o2b3o!";

  @Parameters(
      arity = "0..1",
      paramLabel = "PATTERN.rle",
      description = "A pattern in Golly's RLE format. Default: Life's acorn.")
  @Nullable Path input;

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description =
          "In place of the file's: B3/S23, 345/2/4, W110, Langtons-Ant, Greenberg-Hastings or"
              + " Contact/0.3/0.1. Add :T30,20 for a torus, or :P30,20 for dead edges.")
  @Nullable String rule;

  @Option(names = "--save", paramLabel = "OUT.rle", description = "Write the last generation.")
  @Nullable Path save;

  @Mixin SimulationOptions options = new SimulationOptions();

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws IOException {
    GridRun run = new GridRun(spec.commandLine(), options, save);
    run.check(input, List.of());
    if (save != null && SandScene.isScene(save)) {
      throw new Refusal("--save writes RLE, so name the file .rle. For a picture, use --png.");
    }
    Backend backend = options.backend();
    CellPattern first = pattern();
    try (JobSystem jobs = options.threads.start()) {
      SandSettings settings = SandSettings.defaults().withSeed(options.seed).withBackend(backend);
      AutomatonSession session =
          new AutomatonSession(jobs, Automaton.create(jobs, first, settings));
      try {
        run.play("Automaton", jobs, session);
      } catch (CannotStepException outgrown) {
        throw new Refusal(String.valueOf(outgrown.getMessage()));
      }
      Automaton automaton = session.automaton();
      CellPattern last = automaton.pattern();
      if (save != null) {
        last.save(save);
      }
      run.draw(automaton.grid());
      RunSummary summary = run.summary(jobs, session);
      spec.commandLine()
          .getOut()
          .println(
              options.json ? json(run.json(summary), last) : run.text(describe(last), summary));
    }
    return 0;
  }

  private CellPattern pattern() {
    try {
      if (input != null) {
        return rule == null ? CellPattern.load(input) : CellPattern.load(input, rule);
      }
      if (rule == null) {
        return CellPattern.parse(ACORN);
      }
      return CellPattern.parse(seedFor(CellPattern.parse("b!", rule).rule()), rule);
    } catch (IllegalArgumentException e) {
      throw new Refusal(String.valueOf(e.getMessage()));
    }
  }

  /** Returns a start that shows what a rule, in Golly's spelling, can do. */
  private static String seedFor(String rule) {
    if (rule.startsWith("Langtons")) {
      return "x = 1, y = 1\nB!";
    }
    if (rule.startsWith("W")) {
      return "x = 1, y = 1\no!";
    }
    // A wave with a loose end curls into a spiral.
    return rule.matches("\\d*/.*") ? "x = 9, y = 2\n9A$9B!" : ACORN;
  }

  private static String json(ObjectNode json, CellPattern last) {
    return json.put("rule", last.rule())
        .put("generation", last.generation())
        .put("population", last.population())
        .toString();
  }

  private static String describe(CellPattern last) {
    return String.format(
        Locale.ROOT,
        "%s at generation %,d: %,d cells within %d x %d",
        last.rule(),
        last.generation(),
        last.population(),
        last.width(),
        last.height());
  }
}
