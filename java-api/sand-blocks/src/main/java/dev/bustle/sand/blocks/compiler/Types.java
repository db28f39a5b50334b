package dev.bustle.sand.blocks.compiler;

import dev.bustle.sand.Condition;
import dev.bustle.sand.Neighbours;
import dev.bustle.sand.Place;
import dev.bustle.sand.Rule;
import dev.bustle.sand.Value;
import java.util.List;
import java.util.stream.Stream;

/**
 * The materials in a socket, of which there is at least one. Most are chosen from a menu, but any
 * number can stand for a material too.
 */
record Types(List<String> named, List<Value> computed) {
  private static final List<Place> AROUND =
      List.of(
          Place.UP,
          Place.UP_RIGHT,
          Place.RIGHT,
          Place.DOWN_RIGHT,
          Place.DOWN,
          Place.DOWN_LEFT,
          Place.LEFT,
          Place.UP_LEFT);
  private static final Value ONE = Value.of(1);

  Types and(Types more) {
    return new Types(
        Stream.concat(named.stream(), more.named.stream()).distinct().toList(),
        Stream.concat(computed.stream(), more.computed.stream()).toList());
  }

  List<Value> numbers() {
    return Stream.concat(named.stream().map(Value::material), computed.stream()).toList();
  }

  Condition areAt(Place place) {
    return computed.isEmpty()
        ? Condition.is(place, named.toArray(String[]::new))
        : include(Value.materialAt(place));
  }

  Condition include(Value number) {
    return numbers().stream().map(number::is).reduce(Condition::or).orElseThrow();
  }

  Value countAround() {
    return computed.isEmpty()
        ? Value.count(Neighbours.EIGHT, named.toArray(String[]::new))
        : AROUND.stream().map(this::countAt).reduce(Value::plus).orElseThrow();
  }

  /** Makes a cell of one of them, each as likely as the others. */
  Rule makeAt(Place place) {
    List<Value> numbers = numbers();
    Rule last = Rule.become(place, numbers.get(0));
    Rule.Choice choice = null;
    for (int left = numbers.size(); left > 1; left--) {
      Condition drawn = Condition.oneIn(Value.of(left));
      Rule make = Rule.become(place, numbers.get(left - 1));
      choice = choice == null ? Rule.when(drawn, make) : choice.orWhen(drawn, make);
    }
    return choice == null ? last : choice.otherwise(last);
  }

  /** In whole numbers, 1 / (1 + d) is 1 for a difference of 0, and 0 for any other. */
  private Value countAt(Place place) {
    Value found = Value.materialAt(place);
    return ONE.minus(
        numbers().stream()
            .map(number -> ONE.minus(ONE.dividedBy(ONE.plus(found.difference(number)))))
            .reduce(Value::times)
            .orElseThrow());
  }
}
