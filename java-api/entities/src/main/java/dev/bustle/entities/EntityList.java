package dev.bustle.entities;

import java.util.AbstractList;
import java.util.RandomAccess;

/** Handles that take eight bytes each. It cannot be changed. */
final class EntityList extends AbstractList<Entity> implements RandomAccess {
  private final long[] bits;

  EntityList(long[] bits) {
    this.bits = bits;
  }

  @Override
  public Entity get(int index) {
    return Entity.fromBits(bits[index]);
  }

  @Override
  public int size() {
    return bits.length;
  }
}
