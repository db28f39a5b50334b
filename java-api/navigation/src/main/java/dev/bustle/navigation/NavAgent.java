package dev.bustle.navigation;

import dev.bustle.entities.Component;
import dev.bustle.entities.Default;
import dev.bustle.entities.Name;

/**
 * Makes an entity with a {@code Transform} an agent of the {@link CrowdSystem}. The ranges are
 * those of {@link AgentSettings}, and a change takes effect in the next tick.
 */
@Name("bustle.NavAgent")
public interface NavAgent extends Component {
  /** Returns the radius in metres. */
  @Default(0.25)
  float radius();

  /** Sets the radius in metres. */
  void radius(float metres);

  /** Returns the top speed in metres a second. */
  @Default(1.34)
  float speed();

  /** Sets the top speed in metres a second. At 0 the agent is immovable. */
  void speed(float metresPerSecond);

  /** Returns how far the agent had got after the last tick. */
  AgentStatus status();

  /** Is for the system, which overwrites the status after each tick. */
  void status(AgentStatus status);
}
