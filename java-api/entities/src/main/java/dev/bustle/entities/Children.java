package dev.bustle.entities;

/** What an entity has while it has children. It is read-only; {@link World#setParent} keeps it. */
@Name("bustle.Children")
public interface Children extends Component {
  /** Returns the first child, from which {@link Parent#nextSibling} leads to the others. */
  Entity first();

  /** Returns the last child. */
  Entity last();
}
