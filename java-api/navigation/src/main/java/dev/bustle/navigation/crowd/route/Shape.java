package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.IntList;

/** How a party stood when it got its order. */
record Shape(int count, Axis x, Axis z, double covariance) {
  static final Shape NOBODY = new Shape(0, new Axis(0, 0, 0, 0), new Axis(0, 0, 0, 0), 0);

  /** Its positions on one axis. */
  record Axis(double low, double high, double mean, double variance) {
    void write(Tape tape) {
      tape.putDouble(low).putDouble(high).putDouble(mean).putDouble(variance);
    }

    static Axis read(TapeReader tape) {
      String what = "a party's shape";
      return new Axis(
          tape.real(what), tape.real(what), tape.real(what), tape.doubleIn(0, 1e13, what));
    }

    double extent() {
      return high - low;
    }
  }

  static Shape of(Agents agents, IntList slots) {
    double lowX = Double.POSITIVE_INFINITY;
    double lowZ = Double.POSITIVE_INFINITY;
    double highX = Double.NEGATIVE_INFINITY;
    double highZ = Double.NEGATIVE_INFINITY;
    double sumX = 0;
    double sumZ = 0;
    double squaresX = 0;
    double squaresZ = 0;
    double products = 0;
    int n = slots.size();
    for (int i = 0; i < n; i++) {
      // Adding zero drops the sign of a zero, on which backends may differ.
      double x = agents.x(slots.get(i)) + 0.0;
      double z = agents.z(slots.get(i)) + 0.0;
      lowX = x < lowX ? x : lowX;
      lowZ = z < lowZ ? z : lowZ;
      highX = x > highX ? x : highX;
      highZ = z > highZ ? z : highZ;
      sumX += x;
      sumZ += z;
      squaresX += x * x;
      squaresZ += z * z;
      products += x * z;
    }
    double meanX = sumX / n;
    double meanZ = sumZ / n;
    return new Shape(
        n,
        new Axis(lowX, highX, meanX, Math.max(squaresX / n - meanX * meanX, 0)),
        new Axis(lowZ, highZ, meanZ, Math.max(squaresZ / n - meanZ * meanZ, 0)),
        products / n - meanX * meanZ);
  }

  /** Returns its variance at right angles to a direction of length 1. */
  double varianceAcross(double wayX, double wayZ) {
    return wayZ * wayZ * x.variance - 2 * wayX * wayZ * covariance + wayX * wayX * z.variance;
  }

  void write(Tape tape) {
    tape.putInt(count);
    x.write(tape);
    z.write(tape);
    tape.putDouble(covariance);
  }

  static Shape read(TapeReader tape) {
    int count = tape.below(1 << 23, "a party's size");
    return new Shape(count, Axis.read(tape), Axis.read(tape), tape.real("a party's shape"));
  }
}
