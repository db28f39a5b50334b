package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

/** What the twins of one step hand on to each other for a batch, indexed from its start. */
final class Scratch {
  final Lookers lookers = new Lookers();
  final int[] ahead = new int[CROWD_BATCH];
  final float[] stepX = new float[CROWD_BATCH];
  final float[] stepZ = new float[CROWD_BATCH];
  final int[] notes = new int[CROWD_BATCH];
  final float[] turned = new float[2];
  final int[] contacts = new int[CROWD_BATCH];

  /** A list that overflows spills one word into the next, which is written after it. */
  final int[] contactList = new int[CROWD_BATCH * LISTED_CONTACTS + 1];
}
