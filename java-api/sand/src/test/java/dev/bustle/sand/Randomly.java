package dev.bustle.sand;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes random materials, rules and scenes from a seed, with every part of the language. */
final class Randomly {
  private final SplittableRandom random;
  private final int count;
  private final int reach;
  private final boolean simple;

  Randomly(long seed) {
    random = new SplittableRandom(seed);
    count = random.nextInt(8) == 0 ? 254 : 2 + random.nextInt(20);
    reach = random.nextInt(3) == 0 ? Place.MAX_REACH : 1;
    simple = random.nextInt(3) == 0;
  }

  Materials materials() {
    Materials all =
        Materials.of(
            IntStream.range(0, count)
                .mapToObj(i -> Material.named("m" + i))
                .toArray(Material[]::new));
    List<Material> made = new ArrayList<>();
    for (int i = -1; i < count; i++) {
      Material material = looks(Material.named(i < 0 ? "air" : "m" + i));
      made.add(i < 0 && random.nextInt(6) > 0 ? material : behaving(material));
    }
    while (true) {
      try {
        return all.with(made);
      } catch (RuleException tooFar) {
        made.replaceAll(m -> m.name().equals(tooFar.material()) ? m.withRule(hoisted()) : m);
      }
    }
  }

  /** Paints a few patches of mixed or plain cells, which leaves room to sleep. */
  void paint(SandGrid grid, int patches) {
    for (int patch = 0; patch < patches; patch++) {
      int x = random.nextInt(grid.width());
      int y = random.nextInt(grid.height());
      int size = 1 + random.nextInt(40);
      switch (random.nextInt(4)) {
        case 0 -> grid.fill(x - size, y, 2 * size, 1 + random.nextInt(50), name());
        case 1 -> grid.paintLine(x, y, x + random.nextInt(-90, 90), y + size, size / 16, name());
        case 2 -> grid.set(x, y, name());
        default -> {
          for (int dot = 0; dot < size * size / 2; dot++) {
            grid.set(x + random.nextInt(size), y + random.nextInt(size), name());
          }
        }
      }
    }
  }

  int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  private Material looks(Material material) {
    Material plain =
        material
            .withColor(random.nextInt(1 << 24))
            .withGrain(random.nextDouble())
            .withGlow(random.nextDouble());
    return simple || random.nextInt(8) > 0 ? plain : plain.withSecondColor(random.nextInt(1 << 24));
  }

  private Material behaving(Material material) {
    if (random.nextInt(3) > 0) {
      material =
          material
              .withMovement(random.nextInt(3) == 0 ? Movement.LIQUID : any(Movement.values()))
              .withViscosity(any(0.0, 0.0, 0.7, 1.0));
      material = material.withDensity(material.density() * random.nextDouble(0.3, 3));
    }
    while (random.nextInt(3) == 0) {
      Reaction reaction =
          random.nextInt(9) == 0 ? Reaction.withAnyBut(names()) : Reaction.with(names());
      int changes = between(1, 3);
      reaction = (changes & 1) == 0 ? reaction : reaction.becoming(name());
      reaction = (changes & 2) == 0 ? reaction : reaction.turningOtherInto(name());
      material = material.withReaction(reaction.withChance(any(1.0, 0.4, 0.03, 0.001)));
    }
    if (random.nextInt(8) == 0) {
      material = material.withLifetime(any(3.0, 20.0, 700.0), any("air", name()));
    }
    return switch (random.nextInt(simple ? 3 : 5)) {
      case 0 -> material.withRule(automaton(2));
      case 3 -> material.withRule(Rule.when(condition(0), rule(3)));
      case 4 -> material.withRule(random.nextBoolean() ? rule(3) : hoisted());
      default -> material;
    };
  }

  private Rule hoisted() {
    return Rule.randomly(
        Turns.MIRROR_X,
        Rule.when(Condition.is(Place.DOWN, "air", name()), Rule.swap(Place.DOWN))
            .orWhen(Condition.is(Place.DOWN_LEFT, "air"), Rule.swap(Place.DOWN_LEFT)));
  }

  private Rule automaton(int depth) {
    if (depth == 0) {
      return Rule.become(name());
    }
    Rule.Choice choice = Rule.when(simpleCondition(2), automaton(depth - 1));
    choice = random.nextBoolean() ? choice : choice.orWhen(simpleCondition(1), automaton(0));
    return depth > 1 || random.nextBoolean() ? choice : choice.otherwise(automaton(0));
  }

  private Condition simpleCondition(int depth) {
    return pick(
        depth == 0 ? 5 : 9,
        () -> Condition.is(maybeAtStart(Place.of(between(-1, 1), between(-1, 1))), names()),
        () -> Value.count(any(Neighbours.values()), names()).isOneOf(between(0, 8), between(1, 3)),
        () -> Value.count(any(Neighbours.values()), names()).isAbove(between(0, 7)),
        () -> Condition.chance(any(0.0, 0.002, 0.3, 1.0)),
        () -> Condition.every(between(0, 9)),
        () -> simpleCondition(depth - 1).and(simpleCondition(depth - 1)),
        () -> simpleCondition(depth - 1).and(Condition.touching(name())),
        () -> simpleCondition(depth - 1).or(simpleCondition(depth - 1)),
        () -> Condition.not(simpleCondition(depth - 1)));
  }

  private Rule rule(int depth) {
    return pick(
        depth == 0 ? 6 : 14,
        () -> Rule.swap(place()),
        () -> Rule.copyTo(place()),
        () -> Rule.become(place(), name()),
        () -> Rule.become(place(), value(1)),
        () -> Rule.set(place(), any(Property.values()), value(2)),
        () -> Rule.increase(place(), any(Property.values()), value(2)),
        () -> Rule.sequence(rule(depth - 1), rule(depth - 1)),
        () -> Rule.when(condition(2), rule(depth - 1)),
        () -> Rule.when(condition(1), rule(depth - 1)).orWhen(condition(1), rule(depth - 1)),
        () -> Rule.when(condition(1), rule(depth - 1)).otherwise(rule(depth - 1)),
        () -> Rule.repeat(value(1).modulo(Value.of(4)), rule(depth - 1)),
        () -> Rule.randomly(any(Turns.values()), rule(depth - 1), rule(0)),
        () -> Rule.forEach(any(Turns.values()), rule(depth - 1)),
        () -> Rule.rotated(value(1), rule(depth - 1)));
  }

  private Condition condition(int depth) {
    return pick(
        depth == 0 ? 3 : 11,
        () -> Condition.is(maybeAtStart(place()), names()),
        () -> Condition.isOutside(maybeAtStart(place())),
        () -> simpleCondition(0),
        () -> Condition.oneIn(value(1)),
        () -> Condition.every(value(1)),
        () -> value(2).is(value(0)),
        () -> value(1).isBelow(value(1)),
        () -> value(1).isOneOf(0, 3, 31),
        () -> condition(depth - 1).and(condition(depth - 1)),
        () -> condition(depth - 1).or(condition(depth - 1)),
        () -> Condition.not(condition(depth - 1)));
  }

  private Value value(int depth) {
    return pick(
        depth == 0 ? 6 : 13,
        () -> Value.of(between(-2, 12)),
        () -> Value.of(any(-1, 0, 100, Integer.MIN_VALUE, Integer.MAX_VALUE)),
        () -> Value.material(name()),
        () -> Value.materialAt(maybeAtStart(place())),
        () -> Value.property(place(), any(Property.values())),
        () -> Value.count(any(Neighbours.values()), names()),
        () -> Value.random(value(depth - 1), value(depth - 1)),
        () -> value(depth - 1).plus(value(depth - 1)),
        () -> value(depth - 1).minus(value(depth - 1)),
        () -> value(depth - 1).times(value(depth - 1)),
        () -> value(depth - 1).dividedBy(value(depth - 1)),
        () -> value(depth - 1).modulo(value(depth - 1)),
        () -> value(depth - 1).difference(value(depth - 1)));
  }

  private Place place() {
    return random.nextInt(8) == 0
        ? Place.RANDOM
        : Place.of(between(-reach, reach), between(-reach, reach));
  }

  private Place maybeAtStart(Place place) {
    return random.nextInt(3) == 0 ? place.atStart() : place;
  }

  /** Favours a few materials, so that they meet. */
  private String name() {
    int index = random.nextInt(-1, random.nextInt(4) == 0 ? count : Math.min(count, 6));
    return index < 0 ? "air" : "m" + index;
  }

  private String[] names() {
    return Stream.generate(this::name).limit(between(1, 3)).toArray(String[]::new);
  }

  @SafeVarargs
  private <T> T pick(int among, Supplier<T>... choices) {
    return choices[random.nextInt(among)].get();
  }

  @SafeVarargs
  private <T> T any(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
