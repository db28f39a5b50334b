package dev.bustle.navigation;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The end of one agent's walk to a goal. An immutable value. */
public final class Arrival {
  private final Agent agent;
  private final long userId;
  private final Goal goal;
  private final double time;
  private final Vec3 position;
  private final boolean blocked;

  Arrival(Agent agent, long userId, Goal goal, double time, Vec3 position, boolean blocked) {
    this.agent = agent;
    this.userId = userId;
    this.goal = goal;
    this.time = time;
    this.position = position;
    this.blocked = blocked;
  }

  /** Returns the agent, which is already {@link AgentStatus#GONE} if it leaves on arrival. */
  public Agent agent() {
    return agent;
  }

  /** Returns what {@link Crowd#setUserId} had attached to it, or 0. */
  public long userId() {
    return userId;
  }

  /** Returns the point or area. Of {@link Goal#nearestOf several}, it is the one that was taken. */
  public Goal goal() {
    return goal;
  }

  /** Returns the {@link Crowd#time()} at the end of the step in which it arrived. */
  public double time() {
    return time;
  }

  /** Returns where it stood then. */
  public Vec3 position() {
    return position;
  }

  /** Returns whether it stopped short of a goal that is out of reach. */
  public boolean isBlocked() {
    return blocked;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Arrival that
        && agent.equals(that.agent)
        && userId == that.userId
        && goal.equals(that.goal)
        && Double.compare(time, that.time) == 0
        && position.equals(that.position)
        && blocked == that.blocked;
  }

  @Override
  public int hashCode() {
    return Objects.hash(agent, userId, goal, time, position, blocked);
  }

  @Override
  public String toString() {
    return agent
        + (blocked ? " was blocked at " : " arrived at ")
        + position
        + " after "
        + time
        + " s";
  }
}
