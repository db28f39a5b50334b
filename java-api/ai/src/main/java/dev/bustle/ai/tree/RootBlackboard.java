package dev.bustle.ai.tree;

import dev.bustle.ai.Key;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** An agent's blackboard from outside its tree. Each call reaches the agent's state anew. */
public record RootBlackboard(Supplier<Run> opener, Consumer<Run> saver) implements Bits {
  @Override
  public long read(Key<?> key) {
    try (Run run = open()) {
      return run.read(key);
    }
  }

  @Override
  public void write(Key<?> key, long bits) {
    try (Run run = open()) {
      run.write(key, bits);
      saver.accept(run);
    }
  }

  @Override
  public String getText(Key<String> key) {
    try (Run run = open()) {
      return run.getText(key);
    }
  }

  private Run open() {
    Run run = opener.get();
    run.enter(Run.ROOT_PORTS, false);
    return run;
  }
}
