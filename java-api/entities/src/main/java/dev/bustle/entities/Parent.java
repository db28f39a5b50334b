package dev.bustle.entities;

/** What a child has. It is read-only, and {@link World#setParent} keeps it. */
@Name("bustle.Parent")
public interface Parent extends Component {
  /** Returns the parent. */
  Entity entity();

  /** Returns the parent's next child, or {@link Entity#NONE}. */
  Entity nextSibling();

  /** Returns the parent's previous child, or {@link Entity#NONE}. */
  Entity previousSibling();
}
