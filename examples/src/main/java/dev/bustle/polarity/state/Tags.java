package dev.bustle.polarity.state;

import dev.bustle.entities.Component;

/** Components with no fields. */
public final class Tags {
  /** An enemy's shot. */
  public interface Hostile extends Component {}

  /** What moves with the scenery. */
  public interface Scrolling extends Component {}

  /** A {@link Block} that bars the way until every {@link Socket} is filled. */
  public interface Gate extends Component {}

  /** An enemy that only flies its route. */
  public interface Patroller extends Component {}

  /** An enemy that is moved by fuzzy rules. */
  public interface Fuzzy extends Component {}

  /** A member of the one flock. */
  public interface AzureBird extends Component {}

  /** A member of the other. */
  public interface AmberBird extends Component {}

  /** A part of the boss's shield. */
  public interface Minion extends Component {}

  /** An enemy that has given up, and flies off. */
  public interface Leaving extends Component {}

  private Tags() {}
}
