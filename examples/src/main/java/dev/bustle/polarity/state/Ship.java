package dev.bustle.polarity.state;

import dev.bustle.entities.Component;
import dev.bustle.entities.Default;

/** A player's ship, or its wreck. */
public interface Ship extends Component {
  float RADIUS = 0.55f;

  /** Shots must come this near its middle, so that a graze is forgiven. */
  float HIT_RADIUS = 0.3f;

  float SPEED = 11;
  int HEALTH = 100;
  int SHOT_DAMAGE = 10;

  /** After a hit, nothing hurts it for this long. */
  int MERCY_TICKS = 30;

  /** Returns 0 or 1. */
  int seat();

  void seat(int seat);

  Polarity polarity();

  void polarity(Polarity polarity);

  @Default(HEALTH)
  int health();

  void health(int health);

  /** Returns this tick's {@link Helm#bits}. */
  int helm();

  void helm(int bits);

  @Default(1000)
  int sinceSwitch();

  void sinceSwitch(int ticks);

  /** Returns the ticks for which nothing can hurt it. */
  int mercy();

  void mercy(int ticks);

  int reload();

  void reload(int ticks);

  int heat();

  void heat(int heat);

  /** Returns the ticks until an overheated gun works again. */
  int jam();

  void jam(int ticks);

  /** Returns the share of its speed that scrap leaves it. */
  @Default(1)
  float pace();

  void pace(float pace);

  boolean wrecked();

  void wrecked(boolean wrecked);

  /** Returns the ticks that a wreck can wait for the beam. */
  int grace();

  void grace(int ticks);

  /** Returns the ticks of beam that a wreck has had. */
  int mended();

  void mended(int ticks);

  /** Takes a blow if it is of the opposite polarity, and tells whether it did. */
  default boolean suffer(Polarity blow, int damage) {
    boolean hurts = blow != polarity() && health() > 0 && mercy() == 0;
    if (hurts) {
      health(Math.max(0, health() - damage));
      mercy(MERCY_TICKS);
    }
    return hurts;
  }
}
