package dev.bustle.entities.store;

import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.view.Lease;
import dev.bustle.entities.view.Versions;
import org.jspecify.annotations.Nullable;

/**
 * One move that entity after entity makes, as in a loop that adds a component to each. While
 * nothing else changes the structure, what the move before found still holds: the type, the
 * archetypes, their last blocks and the copier. That is half the work of a move, and the result is
 * the same.
 */
@SuppressWarnings("NullAway.Init") // No field is read unless begin has set them all.
public final class Streak {
  private final Versions versions;
  private final EntityTable table;

  /** The structural version that the last of its moves left. */
  private long structure = -1;

  private ComponentType type;
  private boolean adding;
  private long[] slots;
  private int used;
  private Archetype source;
  private Block from;
  private Block tail;
  private Block to;
  private RowCopier copier;
  private @Nullable Lease lease;

  Streak(Versions versions, EntityTable table) {
    this.versions = versions;
    this.table = table;
  }

  /** Adds a component in the streak and returns its view, or returns null and does nothing. */
  public @Nullable Object add(long entity, Class<?> declared) {
    int location = isAlive(true) && type.isBoundTo(declared) ? admit(entity) : -1;
    if (location < 0 || lease == null) {
      return null;
    }
    structure = ++versions.structure;
    // Loads that came after the move would wait for its stores.
    Object view = type.views().leased().openLeasedView(lease, to.size);
    move(entity, location);
    return view;
  }

  /** Removes a component in the streak, or returns false and does nothing. */
  public boolean remove(long entity, Class<?> declared) {
    return isAlive(false) && type.isBoundTo(declared) && repeat(entity);
  }

  boolean set(long entity, ComponentType wanted, boolean present) {
    return isAlive(present) && type == wanted && repeat(entity);
  }

  /** Follows a move that has just been made twice running, and whose target has this last block. */
  void begin(Move move, ComponentType toggled, Block last) {
    RowCopier compiled = move.copier.compiled();
    if (compiled != null && move.source.size() > 0) {
      type = toggled;
      adding = move.target.has(toggled);
      slots = table.slots();
      used = table.used();
      source = move.source;
      tail = source.lastBlock();
      from = tail;
      to = last;
      copier = compiled;
      boolean hasView = adding && toggled.kind() == Kind.VALUE;
      lease = hasView ? last.lease(move.target.slotOf(toggled), versions) : null;
      structure = versions.structure;
    }
  }

  /** A create that failed has changed no structure, but may have grown the table. */
  private boolean isAlive(boolean present) {
    return structure == versions.structure && adding == present && slots == table.slots();
  }

  private boolean repeat(long entity) {
    int location = admit(entity);
    if (location < 0) {
      return false;
    }
    structure = ++versions.structure;
    move(entity, location);
    return true;
  }

  /** Returns the entity's location, or -1. The edges of blocks are left to {@link Store#set}. */
  private int admit(long entity) {
    int location = EntityTable.locate(slots, used, entity);
    boolean inSource = (location ^ from.location) >>> Rows.SHIFT == 0 || turnTo(location);
    boolean atEdge = to.size == to.entities.length || tail.size <= 1;
    return inSource && !atEdge && type.watches.isEmpty() ? location : -1;
  }

  private void move(long entity, int location) {
    int row = to.archetype.extend(to, 1, versions.change);
    int last = source.shorten(tail);
    int fromRow = EntityTable.row(location);
    from.reshaped = versions.change;
    long filler = tail.entities[last];
    to.entities[row] = entity;
    from.entities[fromRow] = filler;
    slots[(int) filler] = EntityTable.slot(filler, location);
    slots[(int) entity] = EntityTable.slot(entity, to.location + row);
    copier.copy(from, fromRow, to, row, tail, last);
  }

  /** Most entities are in the block of the one before, which spares waiting for the look-up. */
  private boolean turnTo(int location) {
    if (location < 0 || table.block(location).archetype != source) {
      return false;
    }
    from = table.block(location);
    return true;
  }
}
