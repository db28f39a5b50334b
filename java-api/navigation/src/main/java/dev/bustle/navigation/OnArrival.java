package dev.bustle.navigation;

/** What an agent does at its goal. */
public enum OnArrival {
  /** It stands there, and others can push it aside. */
  STAY,
  /** It is taken out of the crowd, as at an exit. */
  LEAVE
}
