package dev.bustle.polarity.state;

import dev.bustle.entities.Component;
import dev.bustle.entities.Entity;

/** The special object, which a ship of the opposite polarity drags by a beam. */
public interface Core extends Component {
  float RADIUS = 0.7f;

  Polarity polarity();

  void polarity(Polarity polarity);

  /** Returns where it belongs, or none for a core that is only a weapon. */
  Entity socket();

  void socket(Entity socket);

  boolean held();

  void held(boolean held);

  boolean seated();

  void seated(boolean seated);
}
