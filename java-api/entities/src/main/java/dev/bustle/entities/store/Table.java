package dev.bustle.entities.store;

import java.util.List;

/** The rows of one layout, in iteration order. */
public record Table(Layout layout, List<? extends Rows> blocks) {
  public int size() {
    return blocks.stream().mapToInt(rows -> rows.size).sum();
  }
}
