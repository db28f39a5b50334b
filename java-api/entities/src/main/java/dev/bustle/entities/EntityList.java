package dev.bustle.entities;

import dev.bustle.entities.store.Issued;
import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.function.IntToLongFunction;

/** Handles that take at most eight bytes each. It cannot be changed. */
final class EntityList extends AbstractList<Entity> implements RandomAccess {
  private final IntToLongFunction bits;
  private final int size;

  EntityList(long[] bits) {
    this.bits = index -> bits[index];
    size = bits.length;
  }

  EntityList(Issued issued) {
    bits = issued::get;
    size = issued.size();
  }

  @Override
  public Entity get(int index) {
    return Entity.fromBits(bits.applyAsLong(index));
  }

  @Override
  public int size() {
    return size;
  }
}
