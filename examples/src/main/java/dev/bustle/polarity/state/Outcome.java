package dev.bustle.polarity.state;

/** How a level stands. */
public enum Outcome {
  RUNNING,
  WON,
  LOST
}
