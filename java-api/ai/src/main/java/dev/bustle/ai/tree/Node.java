package dev.bustle.ai.tree;

import dev.bustle.ai.Status;
import java.util.List;

/**
 * A node in its place in a tree, shared by all agents. Its parent knows whether it is running, so
 * most nodes need one word of an agent's state or none.
 */
abstract class Node {
  /** What the compiler gives every node. The slot is where its words start. */
  record Site(Spec spec, List<Node> children, int slot) {}

  final Spec spec;
  final Node[] children;
  final int slot;

  Node(Site site) {
    spec = site.spec();
    children = site.children().toArray(Node[]::new);
    slot = site.slot();
  }

  /** Resumed means that it was left running, and has not been halted since. */
  abstract Status tick(Run run, Object agent, boolean resumed);

  /** Is asked only of a running node. */
  boolean isRunning(Run run, int child) {
    return true;
  }

  /** Is called only on a running node. */
  void halt(Run run, Object agent) {
    for (int child = 0; child < children.length; child++) {
      if (isRunning(run, child)) {
        children[child].halt(run, agent);
      }
    }
  }
}
