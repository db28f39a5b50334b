package dev.bustle.polarity.bots;

import dev.bustle.ai.Motion;
import dev.bustle.polarity.rules.Guns;
import dev.bustle.polarity.rules.Towing;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Beam;
import dev.bustle.polarity.state.Obstacle;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Ship;
import java.util.Comparator;
import java.util.Optional;

/**
 * Chooses a bot's {@link Plan}: a rescue first, then a core to tow, then an enemy to beam or to
 * shoot.
 */
final class Tactics {
  private static final float HOME_X = 7;
  private static final float FORWARD_X = 18;
  private static final float LEASH = 8;
  private static final float STRADDLE = 2.2f;

  /** A core that is the partner's to fetch becomes anyone's after this long at the gate. */
  private static final int PATIENCE_TICKS = 8 * Arena.TICKS_PER_SECOND;

  private final Survey survey;
  private final int seat;
  private final Survey.Craft self;
  private final Survey.Craft partner;
  private final boolean partnerIsBot;

  Tactics(Survey survey, int seat, boolean partnerIsBot) {
    this.survey = survey;
    this.seat = seat;
    self = survey.ships().get(seat);
    partner = survey.ships().get(1 - seat);
    this.partnerIsBot = partnerIsBot;
  }

  Plan plan() {
    Plan plan =
        partner.wrecked() ? rescue() : errand().map(this::tow).orElseGet(() -> inCompany(fight()));
    return aroundScenery(plan);
  }

  /** With a person, a bot stays where the beam holds, and does not run ahead to take the kills. */
  private Plan inCompany(Plan plan) {
    Motion person = partner.at();
    return partnerIsBot
        ? plan
        : new Plan(
            Arena.clamp(plan.x(), person.x() - LEASH, person.x() + LEASH / 2),
            Arena.clamp(plan.y(), person.y() - LEASH, person.y() + LEASH),
            plan.polarity(),
            plan.resolve());
  }

  private Plan rescue() {
    Motion wreck = partner.at();
    float share = Math.min(1, 0.5f * Beam.REACH / Math.max(0.1f, self.at().distanceTo(wreck)));
    return new Plan(
        wreck.x() + share * (self.at().x() - wreck.x()),
        wreck.y() + share * (self.at().y() - wreck.y()),
        partner.polarity().opposite(),
        14);
  }

  private Optional<Survey.Errand> errand() {
    Polarity mine = seat == 0 ? Polarity.AMBER : Polarity.AZURE;
    return survey.errands().stream()
        .filter(
            errand ->
                errand.holder() == seat
                    || (errand.holder() < 0
                        && (errand.polarity() == mine || survey.waited() > PATIENCE_TICKS)))
        .min(Comparator.comparing(errand -> errand.holder() != seat));
  }

  private Plan tow(Survey.Errand errand) {
    Motion core = errand.core();
    Motion socket = errand.socket();
    Polarity polarity = errand.polarity().opposite();
    if (errand.holder() != seat) {
      return new Plan(core.x() - 2, core.y(), polarity, 4);
    }
    // The core trails behind, so the ship makes for a point past the socket.
    float past = (Towing.SLACK + 0.3f) / Math.max(0.1f, core.distanceTo(socket));
    return new Plan(
        Math.min(Arena.WIDTH - 3, socket.x() + past * (socket.x() - core.x())),
        socket.y() + past * (socket.y() - core.y()),
        polarity,
        4);
  }

  private Plan fight() {
    // One of two bots keeps its polarity and the other opposes it, which keeps the beam lit.
    Polarity polarity = partnerIsBot && seat == 0 ? self.polarity() : partner.polarity().opposite();
    float side =
        self.at().y() > partner.at().y() || (self.at().y() == partner.at().y() && seat == 0)
            ? 1
            : -1;
    float resolve = 1 + survey.scrap() / 20f;
    float middleX = (self.at().x() + partner.at().x()) / 2;
    float middleY = (self.at().y() + partner.at().y()) / 2;
    Optional<Survey.Body> nearest =
        survey.enemies().stream()
            .min(Comparator.comparingDouble(enemy -> enemy.at().distanceTo(middleX, middleY, 0)));
    if (nearest.isEmpty()) {
      return new Plan(
          Math.max(HOME_X, Math.min(2 * HOME_X, partner.at().x() - 1)),
          Arena.clamp(middleY / 2 + side * STRADDLE, -6, 6),
          polarity,
          resolve);
    }
    Survey.Body enemy = nearest.get();
    Motion at = enemy.at();
    if (isWorthBeaming(enemy)) {
      return new Plan(
          Math.min(FORWARD_X, at.x() + 0.15f * at.vx()),
          at.y() + side * (STRADDLE + enemy.radius()),
          polarity,
          resolve);
    }
    float flight = Math.max(0, at.x() - self.at().x()) / Guns.SHOT_SPEED;
    return new Plan(
        Arena.clamp(at.x() - 13, 4, 16) + 1.5f * side,
        at.y() + at.vy() * flight + side * 0.5f * enemy.radius(),
        polarity,
        resolve);
  }

  /** The beam is for what is frail and near, and for whatever has slipped behind the guns. */
  private boolean isWorthBeaming(Survey.Body enemy) {
    boolean frail =
        enemy.health() <= 70 + 4 * survey.scrap()
            && enemy.at().x() < FORWARD_X + 4 - enemy.at().vx();
    boolean behind = enemy.at().x() < Math.min(self.at().x(), partner.at().x()) + 2;
    return (frail || behind) && partner.at().distanceTo(enemy.at()) < Beam.RANGE;
  }

  /** Moves a plan's lane out of the scenery that lies ahead or on the way. */
  private Plan aroundScenery(Plan plan) {
    float y = plan.y();
    float from = Math.min(plan.x(), self.at().x()) - 1;
    float to = Math.max(plan.x(), self.at().x() + 0.6f * survey.scrolling()) + 1;
    float nearest = Float.POSITIVE_INFINITY;
    for (Obstacle obstacle : survey.obstacles()) {
      float clear = obstacle.halfHeight() + Ship.RADIUS + 0.5f;
      float gap = Math.max(0, Math.abs(obstacle.x() - self.at().x()) - obstacle.halfWidth());
      boolean inTheWay =
          obstacle.x() + obstacle.halfWidth() > from
              && obstacle.x() - obstacle.halfWidth() < to
              && (Math.abs(plan.y() - obstacle.y()) < clear
                  || Math.abs(self.at().y() - obstacle.y()) < clear - 0.4f);
      if (inTheWay && obstacle.halfHeight() < Arena.TOP && gap < nearest) {
        int way = obstacle.wayRound(self.at().y());
        y = way * Math.max(way * plan.y(), way * obstacle.y() + clear);
        nearest = gap;
      }
    }
    return new Plan(
        Arena.clamp(plan.x(), 1.5f, Arena.WIDTH - 1.5f),
        Arena.clamp(y, 1 - Arena.TOP, Arena.TOP - 1),
        plan.polarity(),
        plan.resolve());
  }
}
