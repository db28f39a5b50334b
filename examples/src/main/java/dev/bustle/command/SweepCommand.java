package dev.bustle.command;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.scenarios.Scenario;
import dev.bustle.studies.Mean;
import dev.bustle.studies.Runner;
import dev.bustle.studies.SettingSummary;
import dev.bustle.studies.Sweep;
import dev.bustle.studies.SweepReport;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "sweep", description = "Run many variants of a scenario.", sortOptions = false)
final class SweepCommand implements Callable<Integer> {
  @Parameters(paramLabel = "SCENARIO", description = "A .toml scenario.")
  Path input = Path.of("");

  @Option(
      names = "--seeds",
      paramLabel = "N",
      required = true,
      description = "Runs for each setting, with seeds that count up from --seed.")
  int seeds;

  @Option(
      names = "--vary",
      paramLabel = "KEY=A,B,...",
      description = "Try each value, with every value of the other keys.")
  List<String> axes = new ArrayList<>();

  @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Override a value in all runs.")
  List<String> assignments = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "FILE.csv",
      required = true,
      description = "The table, with a row for each run.")
  Path out = Path.of("");

  @Option(
      names = "--spark",
      paramLabel = "MASTER",
      defaultValue = "${sys:spark.master}",
      description = "Run on Apache Spark, such as local[4] or spark://HOST:7077.")
  @Nullable String master;

  @Mixin SimulationOptions options = new SimulationOptions();

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws IOException, InterruptedException {
    CommandLine command = spec.commandLine();
    Path png = options.png;
    options.check();
    Refusal.unlessDifferent(input, out);
    Refusal.unlessDifferent(input, png);
    Refusal.unlessDifferent(out, png);
    if (png != null) {
      new OutputFile(png).close(); // Finds a bad path before the hours of work, not after.
    }
    SweepReport report = run(sweep());
    if (png != null) {
      report.saveChart(png);
    }
    command.getOut().println(options.json ? json(report) : text(report));
    if (report.failed() > 0) {
      report.failures().forEach(failure -> command.getErr().println("bustle: " + failure));
      throw new Refusal(
          "%s of %s runs failed, and have no figures in %s."
              .formatted(report.failed(), report.runs(), out));
    }
    return 0;
  }

  private Sweep sweep() {
    if (!input.toString().toLowerCase(Locale.ROOT).endsWith(".toml")) {
      throw new Refusal(input + " is not a scenario. Name a .toml file; see docs/scenarios.md.");
    }
    Sweep sweep = Sweep.of(Scenario.load(input, assignments.toArray(String[]::new)));
    try {
      for (String axis : axes) {
        sweep = sweep.vary(axis);
      }
      sweep = sweep.withSeeds(seeds).withFirstSeed(options.seed);
    } catch (IllegalArgumentException e) {
      throw new Refusal(String.valueOf(e.getMessage()));
    }
    if (options.backend != null || options.isa != null) {
      sweep = sweep.withBackend(options.backend());
    }
    return options.ticks == null ? sweep : sweep.withTicks(options.ticks);
  }

  private SweepReport run(Sweep sweep) throws IOException, InterruptedException {
    AtomicLong done = new AtomicLong();
    try (ProgressBar bar =
        new ProgressBar(
            spec.commandLine().getErr(),
            () -> (double) done.get() / sweep.runs(),
            () -> String.format(Locale.ROOT, "%,d of %,d runs", done.get(), sweep.runs()))) {
      return sweep.run(
          out,
          runner(),
          runs -> {
            done.set(runs);
            bar.update();
          });
    }
  }

  private Runner runner() {
    if (master == null) {
      int workers =
          Objects.requireNonNullElse(
              options.threads.count, Runtime.getRuntime().availableProcessors());
      Refusal.unlessWithin("--threads", workers, 1, 1024);
      return Runner.local(workers);
    }
    try {
      // By name, because Spark is fetched and built only for those who ask for it.
      return (Runner)
          Class.forName("dev.bustle.spark.SparkRunner")
              .getMethod("onMaster", String.class)
              .invoke(null, master);
    } catch (ReflectiveOperationException | NoClassDefFoundError e) {
      throw new Refusal("--spark needs Spark. Start the sweep by ./bustle, or by spark-submit.");
    }
  }

  private String text(SweepReport report) {
    return String.format(
        Locale.ROOT,
        "%s%n%,d runs in %s%s%s",
        report,
        report.runs(),
        out,
        report.resumed() == 0 ? "" : ", " + report.resumed() + " of them from an earlier start",
        options.png == null ? "" : System.lineSeparator() + "picture " + options.png);
  }

  private static ObjectNode json(SweepReport report) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("runs", report.runs()).put("resumed", report.resumed()).put("failed", report.failed());
    ArrayNode settings = json.putArray("settings");
    for (SettingSummary setting : report.settings()) {
      ObjectNode row = settings.addObject();
      setting.values().forEach(row.putObject("values")::put);
      put(row, "arrived", setting.arrived());
      for (int percent : new int[] {50, 95, 100}) {
        put(row, "t" + percent, setting.timeOf(percent));
      }
      put(row, "mean_speed", setting.meanSpeed());
      put(row, "worst_overlap", setting.worstOverlap());
    }
    return json;
  }

  private static void put(ObjectNode row, String name, Mean mean) {
    row.putObject(name)
        .put("mean", mean.runs() < 1 ? null : mean.value())
        .put("margin", mean.runs() < 2 ? null : mean.margin())
        .put("runs", mean.runs());
  }
}
