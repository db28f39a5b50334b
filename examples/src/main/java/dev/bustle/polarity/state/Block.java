package dev.bustle.polarity.state;

import dev.bustle.entities.Component;

/** A piece of scenery: a wall, or a round rock. */
public interface Block extends Component {
  float halfWidth();

  void halfWidth(float metres);

  float halfHeight();

  void halfHeight(float metres);

  boolean round();

  void round(boolean round);
}
