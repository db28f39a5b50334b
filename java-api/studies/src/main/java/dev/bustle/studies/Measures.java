package dev.bustle.studies;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;

/**
 * What one run came to. A figure that does not exist is NaN.
 *
 * @param arrivalCurve the seconds by which the first walker, and then each further fortieth of the
 *     walkers, had arrived
 */
record Measures(
    long ticks,
    int agents,
    int arrived,
    double meanSpeed,
    double worstOverlap,
    long hash,
    List<Double> arrivalCurve)
    implements Serializable {
  static final int STEPS = 40;
  static final int BYTES = (5 + STEPS + 1) * Long.BYTES;

  double timeOf(int percent) {
    return arrivalCurve.get(percent * STEPS / 100);
  }

  void put(ByteBuffer bytes) {
    bytes.putLong(ticks).putInt(agents).putInt(arrived);
    bytes.putDouble(meanSpeed).putDouble(worstOverlap).putLong(hash);
    arrivalCurve.forEach(bytes::putDouble);
  }

  static Measures get(ByteBuffer bytes) {
    return new Measures(
        bytes.getLong(),
        bytes.getInt(),
        bytes.getInt(),
        bytes.getDouble(),
        bytes.getDouble(),
        bytes.getLong(),
        Stream.generate(bytes::getDouble).limit(STEPS + 1).toList());
  }
}
