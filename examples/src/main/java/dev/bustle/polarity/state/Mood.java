package dev.bustle.polarity.state;

/** What an enemy shows of its mind, so that players can see an attack coming. */
public enum Mood {
  CALM,
  WINDING_UP,
  ATTACKING,
  FLEEING,
  MENDING,
  RESTING
}
