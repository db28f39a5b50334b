package dev.bustle.ai;

import static dev.bustle.ai.Behaviour.haltable;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An agent whose leaves follow scripts, and note what happens to them. */
final class Script {
  final List<String> log = new ArrayList<>();
  private final Map<String, Integer> calls = new HashMap<>();
  private final BehaviourTree<Script> tree;
  final AgentStates states;

  Script(BehaviourTree<Script> tree) {
    this.tree = tree;
    states = tree.newStates(1);
  }

  Script(Behaviour<Script> root) {
    this(BehaviourTree.of("test", root));
  }

  /** Returns S, F or R by turns, and starts over at the end. A start is logged with a "+". */
  static Behaviour<Script> leaf(String name, String results) {
    return haltable(
        name,
        (script, tick) -> script.call(name, results, tick.isFirstTick()),
        (script, tick) -> script.log.add("!" + name));
  }

  Status call(String name, String results, boolean starts) {
    log.add((starts ? "+" : "") + name);
    char result = results.charAt((calls.merge(name, 1, Integer::sum) - 1) % results.length());
    return result == 'R' ? Status.RUNNING : Status.of(result == 'S');
  }

  /** Returns each tick's log and the first letter of its status. Ticks are 1 s long. */
  String run(int ticks) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < ticks; i++) {
      log.clear();
      log.add(tree.tick(states, 0, this, 1).name().substring(0, 1));
      lines.add(String.join(" ", log));
    }
    return String.join(", ", lines);
  }
}
