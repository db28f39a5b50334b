package dev.bustle.jobs;

/**
 * Keeps a subclass's fields off the cache line of the object before it in memory.
 *
 * <p>It is for objects that the scheduling thread writes for every job. If one lands beside an
 * object that a worker reads, a link in a chain costs half as much again. HotSpot lays references
 * out last, so a subclass ends with sixteen unused ones to keep clear of the object after it.
 */
@SuppressWarnings("unused")
abstract class Padded {
  private int gapAfterHeader;
  private long p1, p2, p3, p4, p5, p6, p7;
}
