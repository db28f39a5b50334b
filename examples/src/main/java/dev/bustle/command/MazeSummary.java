package dev.bustle.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.backend.Backend;
import dev.bustle.maze.Walk;
import dev.bustle.mazes.MazeFigures;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a maze was like and how a walk through it went, for people and for programs. */
final class MazeSummary {
  private final Walk walk;
  private final MazeFigures figures;
  private final RunSummary common;

  MazeSummary(Walk walk, int threads, TickTimes times) {
    this.walk = walk;
    figures = walk.maze().figures();
    common = new RunSummary(Backend.java(), threads, walk.ticks(), walk.hash(), times);
  }

  ObjectNode json() {
    return common
        .json()
        .put("nodes", walk.maze().nodes())
        .put("layers", walk.maze().layers())
        .put("solution_length", figures.solutionLength())
        .put("climbs", figures.climbs())
        .put("dead_ends", figures.deadEnds())
        .put("junctions", figures.junctions())
        .put("false_descents", figures.falseDescents())
        .put("solved", walk.isSolved())
        .put("visited", walk.cellsVisited());
  }

  String text(@Nullable Path png, @Nullable Path save) {
    return String.format(
        Locale.ROOT,
        "nodes %s, layers %s, %s%n%s after %.1f simulated seconds and %,d cells (%,d ticks)%n%s%s%s",
        walk.maze().nodes(),
        walk.maze().layers(),
        figures,
        walk.isSolved() ? "reached the centre" : "still under way",
        walk.seconds(),
        walk.cellsVisited(),
        walk.ticks(),
        common.text(),
        png == null ? "" : System.lineSeparator() + "picture " + png,
        save == null ? "" : System.lineSeparator() + "saved " + save);
  }
}
