package dev.bustle.polarity.state;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Component;

/** Launched scrap: a front as long as its beam was, which flies along its {@code Motion}. */
public interface Wave extends Component {
  float SPEED = 22;
  float HALF_DEPTH = 0.5f;

  /** Counts the level's launches from 1. */
  int number();

  void number(int number);

  float length();

  void length(float length);

  float damage();

  void damage(float damage);

  int pieces();

  void pieces(int pieces);

  default Segment front(Motion at) {
    float x = -at.vy() / SPEED * length() / 2;
    float y = at.vx() / SPEED * length() / 2;
    return new Segment(at.x() - x, at.y() - y, at.x() + x, at.y() + y);
  }
}
