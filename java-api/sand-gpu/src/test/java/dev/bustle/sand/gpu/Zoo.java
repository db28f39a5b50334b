package dev.bustle.sand.gpu;

import static dev.bustle.sand.Condition.*;
import static dev.bustle.sand.Place.*;
import static dev.bustle.sand.Rule.*;

import dev.bustle.sand.*;
import dev.bustle.sand.engine.Internals;
import java.util.List;
import java.util.stream.IntStream;

/** Materials that between them use every operation of the rule program. */
final class Zoo {
  /** Its fall is hoisted out of its rule. */
  static final Material DUST =
      Material.named("dust")
          .withRule(
              randomly(
                  Turns.MIRROR_X,
                  when(is(DOWN, "air", "water"), swap(DOWN))
                      .orWhen(is(DOWN_LEFT, "air"), swap(DOWN_LEFT))));

  private static final Value FADE = Value.property(HERE, Property.COLOR_FADE);

  private Zoo() {}

  /** Wall-to-wall noise soon wears out a reaction, so these also turn into each other. */
  static Materials inLockstep() {
    return Cards.MOVERS
        .with(IntStream.range(0, 40).mapToObj(Zoo::reagent).toList())
        .with(
            Material.named("acid")
                .withMovement(Movement.LIQUID)
                .withReaction(Reaction.withAnyBut("rock").turningOtherInto("air").withChance(0.1)),
            Material.named("mould")
                .withRule(
                    when(
                            is(UP.atStart(), "air").and(not(is(LEFT, "mould"))).and(every(3)),
                            become("r0"))
                        .orWhen(
                            Value.count(Neighbours.EIGHT_AT_START, "air")
                                .isOneOf(2, 3)
                                .or(chance(0.05)),
                            become("steam"))));
  }

  static Materials onLattice() {
    return Cards.MOVERS.with(
        DUST,
        Material.named("vine")
            .withColor(0x20C040)
            .withSecondColor(0xC04020)
            .withGrain(0.5)
            .withGlow(0.7)
            .withRule(
                sequence(
                    forEach(
                        Turns.QUARTERS,
                        when(is(UP.atStart(), "water").and(oneIn(FADE)), copyTo(UP))),
                    increase(HERE, Property.HUE_SHIFT, Value.random(-150, 150)),
                    set(RANDOM, Property.OPACITY, FADE.difference(Value.materialAt(LEFT))))),
        Internals.numbered(
            Material.named("rover")
                .withRule(
                    rotated(
                        Value.count(Neighbours.EIGHT, "air").minus(FADE),
                        repeat(
                            Value.random(0, 2),
                            when(chance(0.6), swap(UP))
                                .orWhen(
                                    FADE.isBelow(20), become(DOWN, Value.materialAt(UP.atStart())))
                                .orWhen(FADE.is(50).or(every(5)), become(RIGHT, "sand"))))),
            List.of("vine", "rock", "air")),
        Internals.numbered(
            Material.named("press").withRule(become(UP, Value.random(0, 3))),
            List.of("oil", "sand")),
        Material.named("abacus").withRule(set(HERE, Property.HUE_SHIFT, awkwardSums())));
  }

  static Materials reaching(int reach) {
    return Materials.of(
        Material.named("flea").withRule(randomly(Turns.QUARTERS, swap(Place.of(reach, 1)))));
  }

  /** Overflows, and divides by zero and by negative numbers, where GLSL and Java differ. */
  private static Value awkwardSums() {
    Value any = Value.random(Integer.MIN_VALUE, Integer.MAX_VALUE);
    Value small = Value.random(-3, 3);
    return any.dividedBy(small)
        .plus(any.modulo(Value.random(-9, 9)))
        .plus(any.times(FADE).difference(any))
        .plus(Value.of(Integer.MIN_VALUE).dividedBy(small))
        .plus(Value.count(Neighbours.EIGHT_AT_START, "air"));
  }

  private static Material reagent(int i) {
    Material reagent =
        Material.named("r" + i)
            .withMovement(List.of(Movement.values()).get(i % 5))
            .withReaction(
                Reaction.with("r" + (i + 1) % 40, "air")
                    .becoming("r" + (i + 7) % 40)
                    .turningOtherInto("r" + (i + 3) % 40)
                    .withChance(0.3 + i / 100.0));
    return i % 4 == 0 ? reagent.withLifetime(10 + i, "air") : reagent;
  }
}
