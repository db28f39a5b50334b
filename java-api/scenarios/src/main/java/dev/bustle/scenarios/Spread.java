package dev.bustle.scenarios;

import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Spreads a few centres evenly over a cloud of points, by Lloyd's algorithm. */
final class Spread {
  private static final int ROUNDS = 12;

  private Spread() {}

  static List<Vec3> centres(List<Vec3> points, int count) {
    List<Vec3> centres = new ArrayList<>(List.of(points.get(0)));
    Comparator<Vec3> byLoneliness =
        Comparator.comparingDouble(p -> p.distanceTo(centres.get(nearest(centres, p))));
    while (centres.size() < count) {
      centres.add(Collections.max(points, byLoneliness));
    }
    for (int round = 0; round < ROUNDS; round++) {
      double[][] sums = new double[count][4];
      for (Vec3 point : points) {
        double[] sum = sums[nearest(centres, point)];
        sum[0] += point.x();
        sum[1] += point.y();
        sum[2] += point.z();
        sum[3]++;
      }
      for (int i = 0; i < count; i++) {
        double[] sum = sums[i];
        if (sum[3] > 0) {
          centres.set(i, new Vec3(sum[0] / sum[3], sum[1] / sum[3], sum[2] / sum[3]));
        }
      }
    }
    return centres;
  }

  private static int nearest(List<Vec3> centres, Vec3 point) {
    int nearest = 0;
    double least = Double.MAX_VALUE;
    for (int i = 0; i < centres.size(); i++) {
      double distance = point.distanceTo(centres.get(i));
      if (distance < least) {
        least = distance;
        nearest = i;
      }
    }
    return nearest;
  }
}
