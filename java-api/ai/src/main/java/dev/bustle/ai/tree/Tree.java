package dev.bustle.ai.tree;

import dev.bustle.ai.Status;
import dev.bustle.ai.common.Dot;
import dev.bustle.ai.common.Shape;
import dev.bustle.ai.common.Turn;
import dev.bustle.ai.common.Turns;
import java.util.ArrayList;
import java.util.List;

/** A compiled tree, which works on any agent's words. */
public final class Tree {
  private static final int ROOT_RUNNING = Turn.CLOCK_WORDS;
  static final int HEADER_WORDS = ROOT_RUNNING + 1;

  public final Shape shape;
  public final Turns<Run> runs;
  private final Node root;

  Tree(Shape shape, Node root, List<Ports> ports, List<String> texts) {
    this.shape = shape;
    this.root = root;
    runs = new Turns<>(() -> new Run(shape, ports, texts));
  }

  public Status tick(Run run, Object agent, float dt) {
    run.advance(dt);
    boolean resumed = run.word(ROOT_RUNNING) != 0;
    // If a leaf throws, the words below are half changed, so the agent starts again at the root.
    run.setWord(ROOT_RUNNING, 0);
    Status status = root.tick(run, agent, resumed);
    run.setWord(ROOT_RUNNING, status == Status.RUNNING ? 1 : 0);
    return status;
  }

  public void halt(Run run, Object agent) {
    if (run.word(ROOT_RUNNING) != 0) {
      run.setWord(ROOT_RUNNING, 0);
      run.advance(0);
      root.halt(run, agent);
    }
  }

  public List<String> branches(Run run) {
    List<String> branches = new ArrayList<>();
    if (run.word(ROOT_RUNNING) != 0) {
      addBranches(root, root.spec.label(), run, branches);
    }
    return List.copyOf(branches);
  }

  public String toDot() {
    StringBuilder dot = new StringBuilder("digraph " + Dot.quoted(shape.name()) + " {\n");
    dot.append("  ordering=out;\n");
    addToDot(root, 0, dot);
    return dot.append("}\n").toString();
  }

  private static void addBranches(Node node, String path, Run run, List<String> branches) {
    int before = branches.size();
    for (int i = 0; i < node.children.length; i++) {
      if (node.isRunning(run, i)) {
        addBranches(node.children[i], path + " / " + node.children[i].spec.label(), run, branches);
      }
    }
    if (branches.size() == before) {
      branches.add(path);
    }
  }

  /** Returns the next free number. */
  private static int addToDot(Node node, int number, StringBuilder dot) {
    String look = node.children.length == 0 ? "box" : "box, style=\"rounded,filled\"";
    dot.append(
        "  n%s [label=%s, shape=%s];\n"
            .formatted(
                number,
                Dot.quoted(node.spec.label()),
                node.spec.kind.isCondition() ? "ellipse" : look));
    int next = number + 1;
    for (Node child : node.children) {
      dot.append("  n%s -> n%s;\n".formatted(number, next));
      next = addToDot(child, next, dot);
    }
    return next;
  }
}
