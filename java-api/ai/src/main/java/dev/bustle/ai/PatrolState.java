package dev.bustle.ai;

import dev.bustle.entities.Component;
import dev.bustle.entities.Name;

/**
 * How far one agent has come on a {@link Patrol}. It is a component, and {@link #create} makes one
 * for use without a world. With every field zero, the agent makes for the first point.
 */
@Name("bustle.PatrolState")
public interface PatrolState extends Component {
  /** Returns a plain object at the start, which belongs to no world. */
  static PatrolState create() {
    return new PlainPatrolState();
  }

  /** Returns the point that the agent makes for or waits at, counted from 0. */
  int point();

  /** Sets the point to make for. */
  void point(int point);

  /** Returns how many times the agent has reached a point. */
  long arrivals();

  /** Sets the count of arrivals. */
  void arrivals(long arrivals);

  /** Returns whether the agent stands at its point. */
  boolean waiting();

  /** Sets whether the agent stands at its point. */
  void waiting(boolean waiting);

  /** Returns how long the agent has waited at its point, in microseconds. */
  long waitMicros();

  /** Sets how long the agent has waited. */
  void waitMicros(long waitMicros);

  /** Goes back to the start, as before taking up another patrol. */
  default void restart() {
    point(0);
    arrivals(0);
    waiting(false);
    waitMicros(0);
  }
}
