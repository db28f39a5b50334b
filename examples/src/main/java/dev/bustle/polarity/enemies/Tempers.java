package dev.bustle.polarity.enemies;

import dev.bustle.ai.Axes;
import dev.bustle.ai.FuzzyBuilder;
import dev.bustle.ai.FuzzyRules;
import dev.bustle.ai.Membership;
import dev.bustle.ai.Motion;
import dev.bustle.ai.Steering;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Mood;
import dev.bustle.polarity.state.Tags;

/** Wasps and hornets, whose boldness and rate of fire blend smoothly under fuzzy rules. */
final class Tempers {
  /** From distance and health to advance (-1 to 1) and shots a second. */
  static final FuzzyRules WASP = wasp().build();

  /**
   * A wasp's rules, and more. It shies from the beam, takes the polarity that hurts the nearer
   * ship, and when weak takes the one that halves its own wounds.
   */
  static final FuzzyRules HORNET =
      wasp()
          .input("beam")
          .term("close", Membership.smoothRamp(5, 1.5))
          .input("likeness")
          .term("alike", Membership.ramp(0, 1))
          .output("dodge")
          .constant("hard", 1)
          .constant("none", 0)
          .output("turn")
          .constant("soon", 0.6)
          .constant("never", -0.6)
          .rule("if beam is close then dodge is hard")
          .rule("if beam is not close then dodge is none")
          .rule("if likeness is alike and health is not low then turn is soon")
          .rule("if likeness is not alike and health is low then turn is soon")
          .rule("if likeness is not alike and health is not low then turn is never")
          .rule("if likeness is alike and health is low then turn is never")
          .build();

  private static final float ENTERING_SECONDS = 1.5f;

  private Tempers() {}

  static void addTo(World world, SystemGroup group) {
    var foes = Foe.query(world).with(Tags.Fuzzy.class);
    Enemies.addMind(
        group,
        "fuzzy rules",
        foes,
        sight ->
            foes.scheduleParallel(
                (enemy, at, progress, entity, commands) ->
                    think(new Foe(enemy, at, progress, entity, commands, sight))));
  }

  private static FuzzyBuilder wasp() {
    return FuzzyRules.builder()
        .input("distance")
        .term("near", Membership.ramp(9, 5))
        .term("fair", Membership.triangle(5, 9, 15))
        .term("far", Membership.ramp(9, 15))
        .input("health")
        .term("low", Membership.smoothRamp(0.6, 0.25))
        .output("advance")
        .constant("closer", 1)
        .constant("hold", 0)
        .constant("back", -1)
        .output("fire")
        .constant("rapid", 2)
        .constant("steady", 1.4)
        .constant("slow", 0.8)
        .rule("if distance is far and health is not low then advance is closer")
        .rule("if distance is fair and health is not low then advance is hold")
        .rule("if distance is near or health is low then advance is back")
        .rule("if distance is near then fire is rapid")
        .rule("if distance is fair then fire is steady")
        .rule("if distance is far or health is low then fire is slow");
  }

  private static void think(Foe foe) {
    if (foe.enemy().age() < 0) {
      return;
    }
    if (foe.seconds() < ENTERING_SECONDS) {
      foe.patrol();
      return;
    }
    Steering steering = foe.steer(1).wander(Axes.XY, foe.id(), 0.6 * foe.seconds(), 0.8f);
    double[] wishes = foe.enemy().breed() == Breed.HORNET ? asHornet(foe, steering) : asWasp(foe);
    float advance = (float) wishes[0];
    Motion ship = foe.sight().nearest(foe.at()).at();
    // It keeps ahead of the ships, where their guns can answer.
    float ahead = foe.at().x() < ship.x() + 3 ? 1 : 0;
    steering
        .seek(ship.x(), ship.y(), 0, Math.max(0, advance))
        .flee(ship.x(), ship.y(), 0, Math.max(0, -advance))
        .seek(Arena.WIDTH, foe.at().y(), 0, ahead)
        .move(Arena.DT);
    foe.enemy().mood(advance < -0.6f ? Mood.FLEEING : Mood.CALM);
    if (foe.isLoadedAt((float) wishes[1])) {
      foe.fan(foe.enemy().breed() == Breed.HORNET ? 3 : 1, 0.14f, 1.1f * Foe.SHOT_SPEED);
    }
  }

  private static double[] asWasp(Foe foe) {
    double[] wishes = new double[2];
    WASP.evaluate(new double[] {foe.distanceToNearestShip(), foe.enemy().vigour()}, wishes);
    return wishes;
  }

  private static double[] asHornet(Foe foe, Steering steering) {
    Enemy enemy = foe.enemy();
    Motion danger =
        foe.sight().beams().isEmpty()
            ? Motion.at(-Arena.WIDTH, 0, 0)
            : foe.sight().beams().get(0).nearestTo(foe.at());
    double likeness = foe.sight().nearest(foe.at()).polarity() == enemy.polarity() ? 1 : 0;
    double[] wishes = new double[4];
    HORNET.evaluate(
        new double[] {
          foe.distanceToNearestShip(), enemy.vigour(), foe.at().distanceTo(danger), likeness
        },
        wishes);
    steering.flee(danger.x(), danger.y(), 0, 3 * (float) wishes[2]);
    enemy.urge(Math.max(0, enemy.urge() + (float) wishes[3] * Arena.DT));
    if (enemy.urge() >= 1) {
      foe.switchPolarity();
    }
    return wishes;
  }
}
