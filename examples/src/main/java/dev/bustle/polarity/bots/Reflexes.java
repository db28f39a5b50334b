package dev.bustle.polarity.bots;

import dev.bustle.ai.Motion;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Obstacle;
import dev.bustle.polarity.state.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Tries each way of holding the stick, in both polarities, against what the next half second
 * brings.
 */
final class Reflexes {
  /** A stick, from -1 to 1, and whether to switch. */
  record Choice(float x, float y, boolean flip) {}

  /** Like a person, it cannot switch again at once. */
  static final int SWITCH_TICKS = 20;

  private static final int STEPS = 10;
  private static final float STEP_SECONDS = 0.05f;

  /** The stick is taken to be let go after this long. */
  private static final float HOLD_SECONDS = 0.3f;

  private static final float MARGIN = 0.3f;
  private static final float DIAGONAL = 0.70710677f;
  private static final float[] SWERVES = {
    0, 0, 1, 0, -1, 0, 0, 1, 0, -1, DIAGONAL, DIAGONAL, DIAGONAL, -DIAGONAL, -DIAGONAL, DIAGONAL,
    -DIAGONAL, -DIAGONAL
  };

  private final Survey survey;
  private final Survey.Craft self;
  private final Plan plan;
  private final List<Survey.Body> threats = new ArrayList<>();
  private Choice best = new Choice(0, 0, false);
  private float bestCost = Float.POSITIVE_INFINITY;

  private Reflexes(Survey survey, Survey.Craft self, Plan plan) {
    this.survey = survey;
    this.self = self;
    this.plan = plan;
    Stream.concat(survey.shots().stream(), survey.enemies().stream())
        .filter(
            body ->
                body.at().distanceTo(self.at())
                    < body.radius()
                        + 1
                        + self.speed() * HOLD_SECONDS
                        + body.at().speed() * STEPS * STEP_SECONDS)
        .forEach(threats::add);
  }

  static Choice choose(Survey survey, Survey.Craft self, Plan plan) {
    Reflexes reflexes = new Reflexes(survey, self, plan);
    float dx = plan.x() - self.at().x();
    float dy = plan.y() - self.at().y();
    float scale = 1 / Math.max(Arena.length(dx, dy), self.speed() * HOLD_SECONDS / 2);
    reflexes.weigh(dx * scale, dy * scale, 0);
    for (int i = 0; i < SWERVES.length; i += 2) {
      reflexes.weigh(SWERVES[i], SWERVES[i + 1], 1);
    }
    return reflexes.best;
  }

  private void weigh(float stickX, float stickY, float reluctance) {
    float kept = 0;
    float switched = 0;
    float cost = reluctance;
    float x = self.at().x();
    float y = self.at().y();
    for (int step = 1; step <= STEPS; step++) {
      float seconds = step * STEP_SECONDS;
      float reach = seconds <= HOLD_SECONDS ? self.speed() * STEP_SECONDS : 0;
      float nextX = Arena.clamp(x + stickX * reach, Ship.RADIUS, Arena.WIDTH - Ship.RADIUS);
      float nextY =
          Arena.clamp(y + stickY * reach, Ship.RADIUS - Arena.TOP, Arena.TOP - Ship.RADIUS);
      if (isBlocked(nextX, nextY, seconds)) {
        cost += 0.4f;
      } else {
        x = nextX;
        y = nextY;
      }
      for (Survey.Body threat : threats) {
        float harm = harm(threat, x, y, seconds) / (1 + 0.3f * step);
        kept += threat.polarity() == self.polarity() ? 0 : harm;
        switched += threat.polarity() == self.polarity() ? harm : 0;
      }
    }
    cost +=
        0.5f
            * (reluctance == 0
                ? Math.max(0, Arena.length(plan.x() - x, plan.y() - y) - 3)
                : Arena.length(plan.x() - x, plan.y() - y));
    boolean asPlanned = plan.polarity() == self.polarity();
    offer(new Choice(stickX, stickY, false), cost + kept + (asPlanned ? 0 : plan.resolve()));
    if (self.sinceSwitch() >= SWITCH_TICKS) {
      offer(
          new Choice(stickX, stickY, true),
          cost + 1.5f * switched + 0.5f + (asPlanned ? plan.resolve() : 0));
    }
  }

  private boolean isBlocked(float x, float y, float seconds) {
    for (Obstacle obstacle : survey.obstacles()) {
      if (obstacle.distanceTo(x + survey.scrolling() * seconds, y) < Ship.RADIUS - 0.1f) {
        return true;
      }
    }
    return false;
  }

  private static float harm(Survey.Body threat, float x, float y, float seconds) {
    Motion at = threat.at();
    float gap =
        Arena.length(at.x() + at.vx() * seconds - x, at.y() + at.vy() * seconds - y)
            - threat.radius()
            - Ship.HIT_RADIUS;
    return threat.damage() * Arena.clamp(1 - gap / MARGIN, 0, 1);
  }

  private void offer(Choice choice, float cost) {
    if (cost < bestCost) {
      best = choice;
      bestCost = cost;
    }
  }
}
