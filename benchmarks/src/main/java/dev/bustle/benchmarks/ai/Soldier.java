package dev.bustle.benchmarks.ai;

import dev.bustle.entities.Component;

/** What the benchmark's leaves ask and do, the same for both libraries. */
public interface Soldier extends Component {
  float DT = 0.125f;
  float REST_SECONDS = 0.5f;

  /** Random bits that stand for what the soldier sees. */
  int senses();

  void senses(int senses);

  /** A checksum of the deeds so far. */
  int deeds();

  void deeds(int deeds);

  default void sense() {
    senses(senses() * 1664525 + 1013904223);
  }

  default boolean isHurt() {
    return (senses() >>> 29) == 0;
  }

  default boolean isCornered() {
    return (senses() & 0x1800_0000) == 0;
  }

  default boolean seesEnemy() {
    return (senses() & 0x0400_0000) == 0;
  }

  default boolean isInRange() {
    return (senses() & 0x0200_0000) == 0;
  }

  default boolean isLoaded() {
    return (senses() & 0x0180_0000) != 0;
  }

  default boolean isTired() {
    return (senses() & 0x0070_0000) == 0;
  }

  /** Notes a deed, and tells whether it is over, as it is on one tick in two. */
  default boolean act(int deed) {
    deeds(deeds() * 31 + deed);
    return (senses() & 0x0008_0000) == 0;
  }

  /** A soldier outside any world. */
  final class Plain implements Soldier {
    private int senses;
    private int deeds;

    Plain(int senses) {
      this.senses = senses;
    }

    @Override
    public int senses() {
      return senses;
    }

    @Override
    public void senses(int senses) {
      this.senses = senses;
    }

    @Override
    public int deeds() {
      return deeds;
    }

    @Override
    public void deeds(int deeds) {
      this.deeds = deeds;
    }
  }
}
