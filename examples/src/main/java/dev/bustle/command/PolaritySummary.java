package dev.bustle.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.polarity.Game;
import dev.bustle.polarity.Recording;
import dev.bustle.polarity.state.Arena;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is printed at the end of a game of Polarity. */
final class PolaritySummary {
  private final Game game;
  private final RunSummary run;
  private final ObjectNode json;
  private final List<String> notes = new ArrayList<>();

  PolaritySummary(Game game, TickTimes times) {
    this.game = game;
    run =
        new RunSummary(
            game.backend(), game.world().jobs().threads(), game.ticks(), game.hash(), times);
    json = run.json();
    json.put("level", game.stage().level().id());
    json.put("outcome", outcome());
    json.put("checkpoints", game.stage().checkpoints());
    json.putArray("health").add(game.ship(0).health()).add(game.ship(1).health());
  }

  /** Adds a line for people. */
  void note(String line) {
    notes.add(line);
  }

  /** Says whether a whole replay came to the recorded hash. */
  void compareWith(Recording recording, PrintWriter err) {
    boolean matches = recording.hash() == run.hash();
    json.put("replay_matches", matches);
    if (matches) {
      note("the replay matches the recording");
    } else {
      err.printf(
          "bustle: the replay does not end at the recorded hash, %016x. Use the release of Bustle and the plugins that recorded it.%n",
          recording.hash());
      err.flush();
    }
  }

  ObjectNode json() {
    return json;
  }

  String text() {
    String head =
        String.format(
            Locale.ROOT,
            "%s: %s after %.1f simulated seconds (%,d ticks), health %d and %d",
            game.stage().level().id(),
            outcome(),
            run.ticks() * Arena.DT,
            run.ticks(),
            game.ship(0).health(),
            game.ship(1).health());
    return Stream.concat(Stream.of(head, run.text()), notes.stream())
        .collect(Collectors.joining(System.lineSeparator()));
  }

  private String outcome() {
    return game.stage().outcome().name().toLowerCase(Locale.ROOT);
  }
}
