package dev.bustle.scenarios;

import dev.bustle.navigation.Regions;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * The goals of a bare level: sixteen open places, shared among its connected regions by their size.
 * They depend on the level and the crowd's size, and not on the seed.
 */
final class Destinations {
  private static final int COUNT = 16;
  private static final int SAMPLES = 4000;
  private static final int THROWS = 100 * SAMPLES;

  /** An agent is given a square of this many radii: one square metre at the usual radius. */
  private static final double ROOM_IN_RADII = 4;

  private final Regions regions;
  private final Map<Integer, List<Integer>> goalsByRegion = new TreeMap<>();
  private final List<Area> areas;

  Destinations(Floor floor, Group group) {
    regions = floor.mesh().regions(group.radius());
    Map<Integer, List<Vec3>> samples = sample(floor, group);
    Map<Integer, Integer> quotas = apportion(samples);
    double settled = quotas.keySet().stream().mapToInt(r -> inRegion(samples, r).size()).sum();
    double roomEach = ROOM_IN_RADII * group.radius() * ROOM_IN_RADII * group.radius();
    OpenPlaces places = new OpenPlaces(floor);
    quotas.forEach(
        (region, quota) -> {
          List<Vec3> points = inRegion(samples, region);
          double share = (double) group.count() * points.size() / settled / quota;
          List<Integer> goals = goalsByRegion.computeIfAbsent(region, r -> new ArrayList<>());
          for (Vec3 centre : Spread.centres(points, quota)) {
            goals.add(places.addNear(centre, points, Math.max(4, share) * roomEach));
          }
        });
    areas = places.grow();
  }

  List<Area> areas() {
    return areas;
  }

  boolean canReachOne(Vec3 start) {
    return goalsByRegion.containsKey(regions.at(start));
  }

  /** Returns the index of a random goal within reach. One that is hemmed in gets fewer agents. */
  int choose(Vec3 start, Random random) {
    List<Integer> goals = inRegion(goalsByRegion, regions.at(start));
    double total = 0;
    for (int goal : goals) {
      total += areas.get(goal).bounds().getArea();
    }
    double left = random.nextDouble() * total;
    for (int goal : goals) {
      left -= areas.get(goal).bounds().getArea();
      if (left < 0) {
        return goal;
      }
    }
    return goals.get(0);
  }

  private Map<Integer, List<Vec3>> sample(Floor floor, Group group) {
    Patch patch = floor.patch(floor.everywhere());
    Random random = Seeds.random(0, 0);
    Map<Integer, List<Vec3>> samples = new TreeMap<>();
    for (int i = 0, found = 0; i < THROWS && found < SAMPLES; i++) {
      Vec3 at = patch.randomPoint(random);
      int region = floor.fits(at, group.radius()) ? regions.at(at) : Regions.NONE;
      if (region != Regions.NONE) {
        samples.computeIfAbsent(region, r -> new ArrayList<>()).add(at);
        found++;
      }
    }
    if (samples.isEmpty()) {
      throw Placement.tooMany(group, 0);
    }
    return samples;
  }

  /** Gives each goal to the region with the most floor for each goal that it would then have. */
  private static Map<Integer, Integer> apportion(Map<Integer, List<Vec3>> samples) {
    Map<Integer, Integer> quotas = new TreeMap<>();
    Comparator<Integer> byClaim =
        Comparator.comparingDouble(
            r -> inRegion(samples, r).size() / (quotas.getOrDefault(r, 0) + 1.0));
    for (int i = 0; i < COUNT; i++) {
      quotas.merge(Collections.max(samples.keySet(), byClaim), 1, Integer::sum);
    }
    return quotas;
  }

  private static <T> List<T> inRegion(Map<Integer, List<T>> byRegion, int region) {
    return byRegion.getOrDefault(region, List.of());
  }
}
