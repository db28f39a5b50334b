package dev.bustle.polarity.state;

import dev.bustle.entities.BufferElement;
import dev.bustle.entities.DynamicBuffer;

/** What is left of an enemy on the {@link Beam} that killed it. */
public interface Scrap extends BufferElement {
  /** Returns the enemy's shot damage. */
  int worth();

  void worth(int worth);

  static int total(DynamicBuffer<Scrap> pieces) {
    int total = 0;
    for (Scrap piece : pieces) {
      total += piece.worth();
    }
    return total;
  }
}
