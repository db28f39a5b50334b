package dev.bustle.ai.tree;

/** Every sort of node, with how many children it takes. Saved worlds depend on the labels. */
public enum Kind {
  ACTION("action", 0, 0),
  CONDITION("condition", 0, 0),
  PERFORM("perform", 0, 0),
  TEST("test", 0, 0),
  SLEEP("sleep", 0, 0),
  SUCCEED("succeed", 0, 0),
  FAIL("fail", 0, 0),
  ASSIGN("set", 0, 0),
  SEQUENCE("sequence", 1, Integer.MAX_VALUE),
  SELECTOR("selector", 1, Integer.MAX_VALUE),
  REACTIVE_SEQUENCE("reactive sequence", 1, Integer.MAX_VALUE),
  REACTIVE_SELECTOR("reactive selector", 1, Integer.MAX_VALUE),
  SEQUENCE_WITH_MEMORY("sequence with memory", 1, Integer.MAX_VALUE),
  RANDOM("random", 1, Integer.MAX_VALUE),
  PARALLEL("parallel", 1, Integer.MAX_VALUE),
  PARALLEL_ALL("parallel all", 1, Integer.MAX_VALUE),
  IF_THEN_ELSE("if then else", 2, 3),
  WHILE_DO_ELSE("while do else", 2, 3),
  INVERT("invert", 1, 1),
  FORCE_SUCCESS("force success", 1, 1),
  FORCE_FAILURE("force failure", 1, 1),
  REPEAT("repeat", 1, 1),
  RETRY("retry", 1, 1),
  TIMEOUT("timeout", 1, 1),
  DELAY("delay", 1, 1),
  COOLDOWN("cooldown", 1, 1),
  ONCE("once", 1, 1),
  SUBTREE("subtree", 1, 1);

  final String label;
  private final int fewest;
  private final int most;

  Kind(String label, int fewest, int most) {
    this.label = label;
    this.fewest = fewest;
    this.most = most;
  }

  boolean isTimed() {
    return this == SLEEP || this == TIMEOUT || this == DELAY || this == COOLDOWN;
  }

  boolean isCondition() {
    return this == CONDITION || this == TEST;
  }

  void checkChildren(int count) {
    if (count < fewest || count > most) {
      String range = most == Integer.MAX_VALUE ? "at least " + fewest : fewest + " to " + most;
      throw new IllegalArgumentException(
          "This %s node has %s children. Give it %s."
              .formatted(label, count, most == fewest ? "exactly " + most : range));
    }
  }
}
