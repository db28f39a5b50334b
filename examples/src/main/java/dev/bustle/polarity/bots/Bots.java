package dev.bustle.polarity.bots;

import dev.bustle.ai.Motion;
import dev.bustle.entities.World;
import dev.bustle.polarity.rules.Guns;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Helm;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Flies either ship of a world. The answer depends on the world alone, so it rewinds with it. */
public final class Bots {
  /** A bot takes this long to follow a person's switch. */
  private static final int REACTION_TICKS = 6;

  /** A bot looks this often, and holds its controls in between. */
  private static final int GLANCE_TICKS = 5;

  private static final float GUN_RANGE = 17;
  private static final int WORTH_LAUNCHING = 25;
  private static final int TOO_HEAVY = 110;

  private final World world;
  private final Survey.Taker surveys;

  public Bots(World world) {
    this.world = world;
    surveys = new Survey.Taker(world);
  }

  /** Returns the helms of seats 0 and 1: a bot's where a person's is null. */
  public List<Helm> fill(@Nullable Helm first, @Nullable Helm second) {
    if (first != null && second != null) {
      return List.of(first, second);
    }
    Survey survey = surveys.take();
    return List.of(
        first != null ? first : fly(survey, 0, second == null),
        second != null ? second : fly(survey, 1, first == null));
  }

  private Helm fly(Survey survey, int seat, boolean partnerIsBot) {
    Survey.Craft self = survey.ships().get(seat);
    Survey.Craft partner = survey.ships().get(1 - seat);
    boolean follows =
        !partnerIsBot
            && survey.scrap() > 0
            && !survey.joined()
            && partner.sinceSwitch() == REACTION_TICKS
            && self.sinceSwitch() > REACTION_TICKS
            && !partner.wrecked();
    if (world.ticks() % GLANCE_TICKS != 0) {
      return new Helm(self.last().x(), self.last().y(), self.last().fire(), follows);
    }
    Reflexes.Choice choice =
        Reflexes.choose(survey, self, new Tactics(survey, seat, partnerIsBot).plan());
    boolean flip = choice.flip() || follows || (partnerIsBot && isTimeToLaunch(survey));
    return Helm.of(choice.x(), choice.y(), hasShot(survey, self), flip);
  }

  /** Both bots come to the same answer, and so switch at once. */
  private static boolean isTimeToLaunch(Survey survey) {
    if (!survey.joined()
        || survey.scrap() < WORTH_LAUNCHING
        || !survey.ships().stream().allMatch(ship -> maySwitch(survey, ship))) {
      return false;
    }
    Motion wave = survey.beam().broadside(1);
    float healthAhead = 0;
    for (Survey.Body enemy : survey.enemies()) {
      float dx = enemy.at().x() - wave.x();
      float dy = enemy.at().y() - wave.y();
      boolean inPath =
          dx * wave.vx() + dy * wave.vy() > 2
              && Math.abs(dx * wave.vy() - dy * wave.vx())
                  < survey.beam().length() / 2 + enemy.radius();
      healthAhead += inPath ? enemy.health() : 0;
    }
    return healthAhead >= 2 * survey.scrap() || survey.scrap() >= TOO_HEAVY;
  }

  private static boolean maySwitch(Survey survey, Survey.Craft ship) {
    return !ship.wrecked()
        && ship.sinceSwitch() >= Reflexes.SWITCH_TICKS
        && Stream.concat(survey.shots().stream(), survey.enemies().stream())
            .noneMatch(
                body ->
                    body.polarity() == ship.polarity()
                        && body.at().distanceTo(ship.at()) < body.radius() + 2);
  }

  private static boolean hasShot(Survey survey, Survey.Craft self) {
    return self.heat() < Guns.HEAT_LIMIT - 2 * Guns.HEAT_PER_SHOT
        && survey.enemies().stream()
            .anyMatch(
                enemy -> {
                  float ahead = enemy.at().x() - self.at().x();
                  return ahead > 0
                      && ahead < GUN_RANGE
                      && Arena.holds(enemy.at(), -1)
                      && Math.abs(
                              enemy.at().y()
                                  + enemy.at().vy() * ahead / Guns.SHOT_SPEED
                                  - self.at().y())
                          < enemy.radius() + 1;
                });
  }
}
