package dev.bustle.ai.machine;

import dev.bustle.ai.StateTick;
import dev.bustle.ai.common.Hints;
import dev.bustle.ai.common.Micros;
import dev.bustle.ai.common.Shape;
import dev.bustle.ai.common.Turn;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** One agent's tick in a machine, as its steps see it. */
public final class Visit extends Turn implements StateTick {
  /** The number of the innermost active state plus 1, or 0 before the first tick. */
  static final int ACTIVE = CLOCK_WORDS;

  /** A bit for each event that is waiting. */
  static final int EVENTS = ACTIVE + 1;

  private static final int ENTERED = EVENTS + 2;

  private final Map<String, Long> eventBits;
  private int depth;

  Visit(Shape shape, Map<String, Long> eventBits) {
    super(shape);
    this.eventBits = eventBits;
  }

  /** Where the time of entering the active state at this depth is kept. */
  static int entered(int depth) {
    return ENTERED + 2 * depth;
  }

  void run(List<BiConsumer<Object, StateTick>> steps, int depth, Object agent) {
    this.depth = depth;
    for (int i = 0; i < steps.size(); i++) {
      steps.get(i).accept(agent, this);
    }
  }

  long microsIn(int depth) {
    return now() - longAt(entered(depth));
  }

  @Override
  public float timeInState() {
    return Micros.toSeconds(microsIn(depth));
  }

  @Override
  public void send(String event) {
    Long bit = eventBits.get(event);
    if (bit == null) {
      throw new IllegalArgumentException(
          "No transition waits for the event \"%s\". %s"
              .formatted(event, Hints.among(event, eventBits.keySet(), "events")));
    }
    setLong(EVENTS, longAt(EVENTS) | bit);
  }
}
