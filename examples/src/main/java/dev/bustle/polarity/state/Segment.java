package dev.bustle.polarity.state;

import dev.bustle.ai.Motion;

/** The line of a beam or of a wave. */
public record Segment(float x0, float y0, float x1, float y1) {
  public float length() {
    return Arena.length(x1 - x0, y1 - y0);
  }

  /** Returns the point that is a share of the way along. */
  public Motion at(float share) {
    return Motion.at(x0 + share * (x1 - x0), y0 + share * (y1 - y0), 0);
  }

  public Motion nearestTo(Motion point) {
    float dx = x1 - x0;
    float dy = y1 - y0;
    float squared = dx * dx + dy * dy;
    return at(
        squared == 0
            ? 0
            : Arena.clamp(((point.x() - x0) * dx + (point.y() - y0) * dy) / squared, 0, 1));
  }

  public float distanceTo(Motion point) {
    return nearestTo(point).distanceTo(point);
  }

  /**
   * Returns its middle, moving at right angles: forwards, or from a level line towards the middle
   * lane.
   */
  public Motion broadside(float speed) {
    float length = length();
    Motion middle = at(0.5f);
    if (length == 0) {
      return middle.setVelocity(speed, 0, 0);
    }
    float x = (y1 - y0) / length;
    float y = (x0 - x1) / length;
    boolean turned = x == 0 ? y * middle.y() > 0 : x < 0;
    return middle.setVelocity((turned ? -x : x) * speed, (turned ? -y : y) * speed, 0);
  }
}
