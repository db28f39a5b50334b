package dev.bustle.entities.store;

import java.util.Objects;

/**
 * The handles of entities that were created together. New ones are consecutive, so take no room.
 */
public final class Issued {
  private final long[] reused;
  private final long firstNew;
  private final int size;

  Issued(long[] reused, long firstNew, int size) {
    this.reused = reused;
    this.firstNew = firstNew;
    this.size = size;
  }

  public int size() {
    return size;
  }

  public long get(int index) {
    Objects.checkIndex(index, size);
    return index < reused.length ? reused[index] : firstNew + (index - reused.length);
  }
}
