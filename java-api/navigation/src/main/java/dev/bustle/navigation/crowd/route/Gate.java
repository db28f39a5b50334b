package dev.bustle.navigation.crowd.route;

import java.util.Arrays;

/** The queue that is foreseen at one narrow portal, first come first served. Times are seconds. */
final class Gate {
  /** Each booking is the bits of when it comes, over those of how long it holds the portal. */
  private long[] bookings = new long[4];

  private int size;
  private float[] passed = {};
  private float[] cleared = {};
  private float latecomers;

  void book(float comes, float takes) {
    bookings = size < bookings.length ? bookings : Arrays.copyOf(bookings, 2 * size);
    bookings[size++] = ((long) Float.floatToIntBits(comes) << 32) | Float.floatToIntBits(takes);
  }

  /** Works out the queue, after the last booking. */
  void close() {
    Arrays.sort(bookings, 0, size);
    passed = new float[size];
    cleared = new float[size];
    for (int i = 0; i < size; i++) {
      float starts = Math.max(comes(i), i == 0 ? 0 : passed[i - 1]);
      passed[i] = starts + Float.intBitsToFloat((int) bookings[i]);
    }
    for (int i = size - 1; i >= 0; i--) {
      cleared[i] = i + 1 < size && comes(i + 1) < passed[i] ? cleared[i + 1] : passed[i];
    }
  }

  /** Returns the wait of one who is booked, behind those who come sooner. */
  float waitInTurn(float comes) {
    int ahead = countBefore(comes);
    return ahead == 0 ? 0 : Math.max(passed[ahead - 1] - comes, 0);
  }

  /**
   * Returns the wait of one who thinks of coming instead, behind the whole queue. So it never makes
   * things so bad for one behind it that this one turns back.
   */
  float waitAtEnd(float comes) {
    int ahead = countBefore(comes);
    boolean meetsQueue = ahead > 0 && passed[ahead - 1] > comes;
    return latecomers + (meetsQueue ? cleared[ahead - 1] - comes : 0);
  }

  void addLatecomer(float takes) {
    latecomers += takes;
  }

  private int countBefore(float comes) {
    int place = Arrays.binarySearch(bookings, 0, size, (long) Float.floatToIntBits(comes) << 32);
    return place < 0 ? ~place : place;
  }

  private float comes(int booking) {
    return Float.intBitsToFloat((int) (bookings[booking] >> 32));
  }
}
