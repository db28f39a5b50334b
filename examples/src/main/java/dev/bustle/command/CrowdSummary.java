package dev.bustle.command;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.backend.Backend;
import dev.bustle.navigation.Crowd;
import dev.bustle.scenarios.ScenarioRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a crowd run came to, for people and for programs. */
final class CrowdSummary {
  private final ScenarioRun run;
  private final Crowd crowd;
  private final int threads;
  private final TickTimes times;
  private final int blocked;
  private final String hash;

  CrowdSummary(ScenarioRun run, int threads, TickTimes times) {
    this.run = run;
    this.threads = threads;
    this.times = times;
    crowd = run.crowd();
    blocked = run.blocked();
    hash = HexFormat.of().toHexDigits(crowd.hash());
  }

  static String arrivals(ScenarioRun run) {
    return String.format(
        Locale.ROOT, "%,d of %,d agents arrived", run.crowd().arrived(), run.agents().size());
  }

  List<String> warnings(boolean ranToTheEnd) {
    List<String> warnings = new ArrayList<>();
    if (blocked > 0) {
      warnings.add(
          blocked
              + " of the agents stopped short of a goal that is walled off, off the floor, or"
              + " behind a gap too narrow for them. --png shows where.");
    }
    if (ranToTheEnd && crowd.walking() > 0) {
      warnings.add(
          crowd.walking()
              + " of the agents were still under way after 10 simulated minutes. --ticks runs"
              + " for longer.");
    }
    return warnings;
  }

  ObjectNode json() {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("backend", crowd.backend().name());
    json.put("isa", crowd.backend().isa());
    json.put("threads", threads);
    json.put("ticks", crowd.ticks());
    json.put("hash", hash);
    json.put("ms_per_tick", times.millisecondsAt(50));
    json.put("ms_per_tick_p99", times.millisecondsAt(99));
    json.put("agents", run.agents().size());
    json.put("arrived", crowd.arrived());
    json.put("blocked", blocked);
    return json;
  }

  String text(@Nullable Path png, @Nullable Path trajectories) {
    Backend backend = crowd.backend();
    return String.format(
        Locale.ROOT,
        "%s in %.1f simulated seconds (%,d ticks)%n"
            + "%.3f ms a tick, %.3f at the 99th percentile, on %d %s, %s%nhash %s%s%s",
        arrivals(run),
        run.seconds(),
        crowd.ticks(),
        times.millisecondsAt(50),
        times.millisecondsAt(99),
        threads,
        threads == 1 ? "thread" : "threads",
        backend.name().equals("java") ? "java" : backend.name() + " " + backend.isa(),
        hash,
        png == null ? "" : System.lineSeparator() + "picture " + png,
        trajectories == null ? "" : System.lineSeparator() + "trajectories " + trajectories);
  }
}
