package dev.bustle.polarity.state;

import dev.bustle.entities.Component;
import dev.bustle.entities.Entity;

/** What all enemies have, whatever moves them. */
public interface Enemy extends Component {
  int FLASH_TICKS = 6;

  Breed breed();

  void breed(Breed breed);

  Polarity polarity();

  void polarity(Polarity polarity);

  float health();

  void health(float health);

  Route route();

  void route(Route route);

  /** Returns the y at which it appeared. */
  float lane();

  void lane(float y);

  /** Returns its ticks in play, which are negative while it waits its turn in a file. */
  int age();

  void age(int ticks);

  Mood mood();

  void mood(Mood mood);

  /** Returns how near its next attack is, from 0 to 1. */
  float charge();

  void charge(float charge);

  /** Returns how near a switch of its polarity is, from 0 to 1. */
  float urge();

  void urge(float urge);

  /** Returns the direction of its attack, in radians from +x. */
  float aim();

  void aim(float radians);

  /** Counts what its mind needs counted: volleys, repairs, or a minion's place. */
  int count();

  void count(int count);

  /** Counts down from {@link #FLASH_TICKS} after a hit. */
  int flash();

  void flash(int ticks);

  /** Returns the ticks until a beam hurts it again. */
  int seared();

  void seared(int ticks);

  /** Returns the number of the last wave that struck it. */
  int struckBy();

  void struckBy(int wave);

  /** Returns the beam that killed it, if one did. */
  Entity killedBy();

  void killedBy(Entity beam);

  default void hurt(float damage) {
    health(health() - damage);
    flash(FLASH_TICKS);
  }

  /** Returns the share of its health that is left. */
  default float vigour() {
    return health() / breed().health();
  }
}
