package dev.bustle.polarity.state;

import dev.bustle.entities.Component;
import dev.bustle.entities.Entity;

/** The level as a whole. Exactly one entity has it. */
public interface Stage extends Component {
  Level level();

  void level(Level level);

  long seed();

  void seed(long seed);

  Outcome outcome();

  void outcome(Outcome outcome);

  /** Returns the ticks since the level was won or lost. */
  int afterEnd();

  void afterEnd(int ticks);

  Entity first();

  void first(Entity ship);

  Entity second();

  void second(Entity ship);

  /** Returns the beam between the ships. */
  Entity beam();

  void beam(Entity beam);

  /** Returns the index of the script's next cue. */
  int cue();

  void cue(int cue);

  /** Returns the metres of the script that have played. It waits during a stand. */
  float progress();

  void progress(float metres);

  /** Returns the metres that have scrolled by. */
  float travelled();

  void travelled(float metres);

  float speed();

  void speed(float metresPerSecond);

  /** Tells whether scrolling would crush something against the left edge. */
  boolean pinned();

  void pinned(boolean pinned);

  /** Returns the ticks spent before the present gate. */
  int waited();

  void waited(int ticks);

  int checkpoints();

  void checkpoints(int passed);

  int launches();

  void launches(int launches);

  /** Returns the ship of seat 0 or 1. */
  default Entity ship(int seat) {
    return seat == 0 ? first() : second();
  }
}
