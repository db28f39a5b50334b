package dev.bustle.navigation.mesh;

import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;

/** Finds numbered items by their boxes in the ground plane. */
interface BoxIndex {
  /** Reports, in rising order, every item whose box meets the given one. */
  void forEachIn(double minX, double minZ, double maxX, double maxZ, IntConsumer action);

  /** Reports items from the nearest box outwards, until the rest are beyond a shrinking bound. */
  void forEachOutwards(double x, double z, DoubleSupplier squaredBound, IntConsumer action);
}
