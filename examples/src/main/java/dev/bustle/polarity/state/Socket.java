package dev.bustle.polarity.state;

import dev.bustle.entities.Component;

/** The place of a {@link Core}, before a gate. */
public interface Socket extends Component {
  /** A core that comes this near snaps in. */
  float PULL = 1.8f;

  Polarity polarity();

  void polarity(Polarity polarity);

  boolean filled();

  void filled(boolean filled);
}
