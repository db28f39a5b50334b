package dev.bustle.entities;

/**
 * Marks an interface as a component. A field is a getter and a setter of one name, and its type is
 * a primitive, an enum or {@link Entity}. Default methods may add anything.
 *
 * <pre>{@code
 * public interface Health extends Component {
 *   int points();
 *   void points(int points);
 *
 *   default boolean isDead() { return points() <= 0; }
 * }
 * }</pre>
 *
 * <p>A field starts as 0, false, the first constant or {@link Entity#NONE}, unless it has a {@link
 * Default}. A component with no fields is a tag. The world keeps a column for each field, and hands
 * out generated views of a row.
 */
public interface Component {}
