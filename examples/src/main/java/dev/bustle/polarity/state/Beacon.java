package dev.bustle.polarity.state;

import dev.bustle.entities.Component;

/** A checkpoint, or the level's end. It counts once it has scrolled up to the ships. */
public interface Beacon extends Component {
  boolean last();

  void last(boolean last);

  boolean passed();

  void passed(boolean passed);
}
