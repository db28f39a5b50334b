package dev.bustle.ai.tree;

import static dev.bustle.ai.common.Place.quote;
import static java.util.Map.entry;

import dev.bustle.ai.Behaviour;
import dev.bustle.ai.Status;
import dev.bustle.ai.common.Limits;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** BehaviorTree.CPP's own nodes and their ports, under the names of formats 3 and 4. */
final class XmlNodes {
  static final String TARGET = "output_key";
  static final String VALUE = "value";

  /** Times in XML are milliseconds. */
  static final long MICROS_PER_UNIT = 1000;

  static final Map<String, Kind> KINDS =
      Map.ofEntries(
          entry("Sequence", Kind.SEQUENCE),
          entry("Fallback", Kind.SELECTOR),
          entry("ReactiveSequence", Kind.REACTIVE_SEQUENCE),
          entry("ReactiveFallback", Kind.REACTIVE_SELECTOR),
          entry("SequenceWithMemory", Kind.SEQUENCE_WITH_MEMORY),
          entry("SequenceStar", Kind.SEQUENCE_WITH_MEMORY),
          entry("Parallel", Kind.PARALLEL),
          entry("ParallelAll", Kind.PARALLEL_ALL),
          entry("IfThenElse", Kind.IF_THEN_ELSE),
          entry("WhileDoElse", Kind.WHILE_DO_ELSE),
          entry("Inverter", Kind.INVERT),
          entry("ForceSuccess", Kind.FORCE_SUCCESS),
          entry("ForceFailure", Kind.FORCE_FAILURE),
          entry("Repeat", Kind.REPEAT),
          entry("KeepRunningUntilFailure", Kind.REPEAT),
          entry("RetryUntilSuccessful", Kind.RETRY),
          entry("RetryUntilSuccesful", Kind.RETRY),
          entry("Timeout", Kind.TIMEOUT),
          entry("Delay", Kind.DELAY),
          entry("RunOnce", Kind.ONCE),
          entry("Sleep", Kind.SLEEP),
          entry("AlwaysSuccess", Kind.SUCCEED),
          entry("AlwaysFailure", Kind.FAIL),
          entry("SetBlackboard", Kind.ASSIGN),
          entry("Cooldown", Kind.COOLDOWN),
          entry("RandomChild", Kind.RANDOM));

  private XmlNodes() {}

  /** Takes each port that it understands out of the map, and refuses any that is left. */
  static Spec make(
      String id, Map<String, String> ports, List<Spec> children, @Nullable Kind parent) {
    Kind kind = Objects.requireNonNull(KINDS.get(id));
    Spec spec = new Spec(kind, children);
    switch (kind) {
      case PARALLEL -> {
        spec.amount = share(ports, -1, children, "success_count", "success_threshold", "threshold");
        spec.failures = share(ports, 1, children, "failure_count", "failure_threshold");
      }
      case PARALLEL_ALL -> spec.failures = share(ports, 1, children, "max_failures");
      case REPEAT -> {
        if (id.equals("Repeat")) {
          amount(spec, ports, "num_cycles");
        } else {
          spec.amount = Behaviour.FOREVER;
        }
      }
      case RETRY -> amount(spec, ports, "num_attempts");
      case SLEEP, TIMEOUT, COOLDOWN -> amount(spec, ports, "msec");
      case DELAY -> amount(spec, ports, "delay_msec");
      case ONCE -> spec.work = flag(ports, "then_skip", true) ? skipped(parent) : null;
      case ASSIGN -> {
        String target = required(ports, TARGET);
        String name = Objects.requireNonNullElse(Scope.reference(TARGET, target), target.strip());
        spec.bindings = Map.of(TARGET, "{" + name + "}", VALUE, required(ports, VALUE));
        spec.name = "set " + name;
      }
      default -> {}
    }
    if (!ports.isEmpty()) {
      throw new IllegalArgumentException(
          id
              + " has no port "
              + quote(ports.keySet().iterator().next())
              + ". Remove or correct it.");
    }
    return spec;
  }

  static boolean flag(Map<String, String> ports, String port, boolean otherwise) {
    String text = ports.remove(port);
    return switch (text == null ? "" + otherwise : text.strip().toLowerCase(Locale.ROOT)) {
      case "true", "1" -> true;
      case "false", "0" -> false;
      default ->
          throw new IllegalArgumentException(
              port + " is " + quote(String.valueOf(text)) + ". Give true or false.");
    };
  }

  /** Skipping a child is going on to the next, which is only defined for these parents. */
  private static Status skipped(@Nullable Kind parent) {
    if (parent == Kind.SELECTOR || parent == Kind.REACTIVE_SELECTOR) {
      return Status.FAILURE;
    }
    if (parent == Kind.SEQUENCE
        || parent == Kind.REACTIVE_SEQUENCE
        || parent == Kind.SEQUENCE_WITH_MEMORY) {
      return Status.SUCCESS;
    }
    throw new IllegalArgumentException(
        "RunOnce can be skipped only in a sequence or a fallback. Give it then_skip=\"false\".");
  }

  private static void amount(Spec spec, Map<String, String> ports, String port) {
    String text = required(ports, port);
    String entry = Scope.reference(port, text);
    if (entry != null) {
      spec.bindings = Map.of(Spec.AMOUNT, "{" + entry + "}");
    } else if (spec.kind.isTimed()) {
      spec.amount = whole(port, text, 0, Integer.MAX_VALUE) * MICROS_PER_UNIT;
    } else {
      spec.amount = whole(port, text, Behaviour.FOREVER, Integer.MAX_VALUE);
    }
  }

  /** A count of children, where -1 is all of them and -2 all but one. */
  private static int share(
      Map<String, String> ports, int usual, List<Spec> children, String... names) {
    int count = usual;
    for (String name : names) {
      if (ports.containsKey(name)) {
        count = whole(name, required(ports, name), -children.size(), children.size());
      }
    }
    return Limits.count(
        names[0], count < 0 ? children.size() + count + 1 : count, 1, children.size());
  }

  private static int whole(String port, String text, int min, int max) {
    try {
      return Limits.count(port, Integer.parseInt(text.strip()), min, max);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(port + " is " + quote(text) + ". Give a whole number.", e);
    }
  }

  private static String required(Map<String, String> ports, String port) {
    String text = ports.remove(port);
    if (text == null) {
      throw new IllegalArgumentException("This node needs a port. Add " + port + "=\"...\".");
    }
    return text;
  }
}
