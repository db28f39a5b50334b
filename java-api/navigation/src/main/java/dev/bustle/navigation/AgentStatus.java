package dev.bustle.navigation;

/** How far an agent has got. */
public enum AgentStatus {
  /** It has no goal, or is immovable. */
  IDLE,
  /** It is on its way. */
  WALKING,
  /** It reached its goal point, entered its goal area, or settled with its group round them. */
  ARRIVED,
  /** It stopped as near as it could get to a goal that is walled off or off the floor. */
  BLOCKED,
  /** It was removed, or left on arrival. */
  GONE
}
