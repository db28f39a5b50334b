package dev.bustle.navigation;

/** A manner of walking, for a whole crowd. */
public enum Preset {
  /** Brisk units that follow closely and squeeze through doors. */
  GAME,
  /**
   * People, who look farther ahead and keep a gap of about half a second. It is fitted to
   * laboratory measurements of speed against density and of flow through a gate.
   */
  PEDESTRIAN;

  /** Returns the agent that it was tuned with: 1.34 m/s, and a radius of 0.25 or 0.18 m. */
  public AgentSettings agent() {
    return this == GAME ? AgentSettings.defaults() : AgentSettings.defaults().withRadius(0.18);
  }
}
