package dev.bustle.ai.machine;

import dev.bustle.ai.StateTick;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A state as the builder describes it. A built machine holds copies that never change. */
public final class StateSpec {
  public final String name;
  public final List<BiConsumer<Object, StateTick>> enter = new ArrayList<>();
  public final List<BiConsumer<Object, StateTick>> update = new ArrayList<>();
  public final List<BiConsumer<Object, StateTick>> exit = new ArrayList<>();
  public final List<Transition> transitions = new ArrayList<>();
  public @Nullable Level nested;
  public boolean isFinal;

  /** The states of one machine, the first being where it starts. */
  public record Level(List<StateSpec> states, List<Transition> fromAny) {}

  public StateSpec(String name) {
    this.name = name;
  }

  public StateSpec copy() {
    StateSpec copy = new StateSpec(name);
    copy.enter.addAll(enter);
    copy.update.addAll(update);
    copy.exit.addAll(exit);
    copy.transitions.addAll(transitions);
    copy.nested = nested;
    copy.isFinal = isFinal;
    return copy;
  }
}
