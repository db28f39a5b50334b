package dev.bustle.entities;

/**
 * A component that can be switched off. It then keeps its values and counts as absent in queries.
 * Switching is an ordinary write, not a structural change, so jobs may do it.
 */
public interface Switchable extends Component {
  /** Tells whether the component is on, as it is at first. */
  @Default(1)
  boolean enabled();

  /** Switches the component on or off. */
  void enabled(boolean enabled);
}
