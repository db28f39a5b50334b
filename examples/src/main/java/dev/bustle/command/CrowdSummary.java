package dev.bustle.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.navigation.Crowd;
import dev.bustle.scenarios.ScenarioRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a crowd run came to, for people and for programs. */
final class CrowdSummary {
  private final ScenarioRun run;
  private final Crowd crowd;
  private final RunSummary common;
  private final int blocked;

  CrowdSummary(ScenarioRun run, int threads, TickTimes times) {
    this.run = run;
    crowd = run.crowd();
    blocked = run.blocked();
    common = new RunSummary(crowd.backend(), threads, crowd.ticks(), crowd.hash(), times);
  }

  static String arrivals(ScenarioRun run) {
    return String.format(
        Locale.ROOT, "%,d of %,d agents arrived", run.arrived(), run.scenario().agents());
  }

  List<String> warnings(boolean ranToTheEnd) {
    List<String> warnings = new ArrayList<>();
    if (blocked > 0) {
      warnings.add(
          blocked
              + " of the agents stopped short of a goal that is walled off, off the floor, or"
              + " behind a gap too narrow for them. --png shows where.");
    }
    if (ranToTheEnd && run.underWay() > 0) {
      warnings.add(
          run.underWay()
              + " of the agents were still under way after 10 simulated minutes. --ticks runs"
              + " for longer.");
    }
    return warnings;
  }

  ObjectNode json() {
    ObjectNode json = common.json();
    json.put("agents", run.scenario().agents());
    json.put("arrived", run.arrived());
    json.put("blocked", blocked);
    return json;
  }

  String text(@Nullable Path png, @Nullable Path trajectories) {
    return String.format(
        Locale.ROOT,
        "%s in %.1f simulated seconds (%,d ticks)%n%s%s%s",
        arrivals(run),
        run.time(),
        crowd.ticks(),
        common.text(),
        png == null ? "" : System.lineSeparator() + "picture " + png,
        trajectories == null ? "" : System.lineSeparator() + "trajectories " + trajectories);
  }
}
