package dev.bustle.polarity.state;

import dev.bustle.entities.Component;
import dev.bustle.entities.Entity;

/** One of the three beams, on or off: that between the ships, and each ship's tether to a core. */
public interface Beam extends Component {
  /** Beyond this length it breaks. */
  float RANGE = 13;

  /** How near a ship must come to take hold of a core, or to mend a wreck. */
  float REACH = 5;

  float HALF_WIDTH = 0.3f;

  /** Returns a ship. */
  Entity from();

  void from(Entity ship);

  /** Returns the other ship, or the core that was held last. */
  Entity to();

  void to(Entity end);

  boolean tether();

  void tether(boolean tether);

  boolean on();

  void on(boolean on);

  /** Returns the ticks for which it has been off, up to a few. */
  int idle();

  void idle(int ticks);

  float x0();

  void x0(float x);

  float y0();

  void y0(float y);

  float x1();

  void x1(float x);

  float y1();

  void y1(float y);

  default Segment segment() {
    return new Segment(x0(), y0(), x1(), y1());
  }
}
