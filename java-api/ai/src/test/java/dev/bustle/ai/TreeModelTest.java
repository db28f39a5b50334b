package dev.bustle.ai;

import static dev.bustle.ai.Status.*;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Random trees against a model in which every node is an object that knows its own status. */
class TreeModelTest {
  private enum Sort {
    SEQUENCE,
    SELECTOR,
    REACTIVE_SEQUENCE,
    REACTIVE_SELECTOR,
    PARALLEL,
    INVERT,
    REPEAT,
    RETRY,
    TIMEOUT,
    LEAF
  }

  private static final class Model {
    final Sort sort;
    final List<Model> children = new ArrayList<>();
    final String name;
    final String results;
    final int amount;
    Status status;
    int count;

    Model(Random random, String name) {
      this.name = name;
      sort =
          name.length() > 4
              ? Sort.LEAF
              : List.of(Sort.values()).get(random.nextInt(Sort.values().length));
      int size =
          sort == Sort.LEAF ? 0 : sort.compareTo(Sort.PARALLEL) <= 0 ? 1 + random.nextInt(3) : 1;
      IntStream.range(0, size).forEach(i -> children.add(new Model(random, name + i)));
      results =
          random.ints(5, 0, 3).mapToObj(i -> "SFR".substring(i, i + 1)).reduce("", String::concat);
      amount = 1 + random.nextInt(sort == Sort.PARALLEL ? size : 3);
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    Behaviour<Script> behaviour() {
      Behaviour<Script>[] parts = children.stream().map(Model::behaviour).toArray(Behaviour[]::new);
      return switch (sort) {
        case SEQUENCE -> Behaviour.sequence(parts);
        case SELECTOR -> Behaviour.selector(parts);
        case REACTIVE_SEQUENCE -> Behaviour.reactiveSequence(parts);
        case REACTIVE_SELECTOR -> Behaviour.reactiveSelector(parts);
        case PARALLEL -> Behaviour.parallel(amount, parts.length, parts);
        case INVERT -> Behaviour.invert(parts[0]);
        case REPEAT -> Behaviour.repeat(amount, parts[0]);
        case RETRY -> Behaviour.retry(amount, parts[0]);
        case TIMEOUT -> Behaviour.timeout((float) amount, parts[0]);
        case LEAF -> Script.leaf(name, results);
      };
    }

    Status tick(Script script) {
      status =
          switch (sort) {
            case SEQUENCE, REACTIVE_SEQUENCE -> inTurn(script, SUCCESS);
            case SELECTOR, REACTIVE_SELECTOR -> inTurn(script, FAILURE);
            case PARALLEL -> together(script);
            case INVERT ->
                children.get(0).tick(script) == RUNNING
                    ? RUNNING
                    : of(children.get(0).status == FAILURE);
            case REPEAT, RETRY -> {
              Status last = children.get(0).tick(script);
              yield last == of(sort == Sort.REPEAT) && ++count < amount ? RUNNING : last;
            }
            case TIMEOUT -> count++ == amount ? FAILURE : children.get(0).tick(script);
            case LEAF -> script.call(name, results, status != RUNNING);
          };
      if (status != RUNNING) {
        count = 0;
        children.forEach(child -> child.reset(script));
      }
      return status;
    }

    Status inTurn(Script script, Status goOn) {
      boolean reactive = sort == Sort.REACTIVE_SEQUENCE || sort == Sort.REACTIVE_SELECTOR;
      for (int i = 0; i < children.size(); i++) {
        Model child = children.get(i);
        if ((reactive || child.status != goOn) && child.tick(script) != goOn) {
          children.subList(i + 1, children.size()).forEach(later -> later.reset(script));
          return child.status;
        }
      }
      return goOn;
    }

    Status together(Script script) {
      for (Model child : children) {
        if (child.status == null || child.status == RUNNING) {
          child.tick(script);
        }
        if (children.stream().filter(c -> c.status == SUCCESS).count() >= amount) {
          return SUCCESS;
        }
        if (children.stream().filter(c -> c.status != FAILURE).count() < amount) {
          return FAILURE;
        }
      }
      return RUNNING;
    }

    void reset(Script script) {
      if (sort == Sort.LEAF && status == RUNNING) {
        script.log.add("!" + name);
      }
      children.forEach(child -> child.reset(script));
      status = null;
      count = 0;
    }
  }

  @Test
  void everyStartTickAndHaltMatchesTheModel() {
    Random random = new Random(0);
    for (int round = 0; round < 600; round++) {
      Model model = new Model(random, "n");
      Script real = new Script(model.behaviour());
      Script modelled = new Script(Behaviour.succeed());
      for (int tick = 0; tick < 25; tick++) {
        modelled.log.clear();
        modelled.log.add(model.tick(modelled).name().substring(0, 1));
        assertThat(real.run(1))
            .as("round %s, tick %s", round, tick)
            .isEqualTo(String.join(" ", modelled.log));
      }
    }
  }
}
