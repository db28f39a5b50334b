package dev.bustle.scenarios;

import dev.bustle.navigation.Vec3;
import dev.bustle.scenarios.bodies.Occupancy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * Finds starting places that are apart from each other and from walls.
 *
 * <p>Thin crowds are thrown at random. Throwing jams when bodies cover about half of the floor, so
 * dense crowds take random sites of a lattice, and groups that share an area share that lattice.
 */
final class Placement {
  /** Lattices leave this much slack, which outlasts the rounding of positions to floats. */
  static final double SLACK = 1.01;

  private static final double DENSEST_THROWN = 0.33;
  private static final double TOO_THIN_TO_MATTER = 0.02;
  private static final int THROWS_PER_AGENT = 20;
  private static final int TRIES_AT_HOME = 3;
  private static final int MISSES_IN_A_ROW = 1000;
  private static final double SITES_TRIED = 1e6;

  private final Floor floor;
  private final Predicate<Vec3> allowed;
  private final Occupancy occupancy;
  private final Map<Area, Patch> patches = new HashMap<>();
  private final Map<Area, Double> bodiesByArea = new LinkedHashMap<>();
  private final Map<List<Object>, Huddle> huddles = new HashMap<>();
  private final int groupCount;
  private final STRtree areas = new STRtree();
  private final List<Lattice> latticesInUse = new ArrayList<>();

  private Placement(Floor floor, List<Group> groups, Predicate<Vec3> allowed) {
    this.floor = floor;
    this.allowed = allowed;
    groupCount = groups.size();
    occupancy = new Occupancy(groups.stream().mapToInt(Group::count).sum());
    for (Group group : groups) {
      if (!startOf(group).isPoint()) {
        bodiesByArea.merge(startOf(group), group.bodies(), Double::sum);
      }
    }
    bodiesByArea.keySet().forEach(area -> areas.insert(area.bounds(), area));
  }

  /**
   * Returns the places of each group's agents. Those that start in areas keep to what is allowed.
   */
  static List<List<Vec3>> place(
      Floor floor, List<Group> groups, Predicate<Vec3> allowed, long seed) {
    Placement placement = new Placement(floor, groups, allowed);
    // Those with the least choice go first.
    Comparator<Group> order =
        Comparator.comparingInt(placement::freedom)
            .thenComparingDouble(group -> -group.radius())
            .thenComparingDouble(group -> -placement.ownCover(group));
    List<List<Vec3>> places = new ArrayList<>(Collections.nCopies(groups.size(), List.of()));
    IntStream.range(0, groups.size())
        .boxed()
        .filter(i -> groups.get(i).count() > 0)
        .sorted(Comparator.comparing(groups::get, order))
        .forEachOrdered(i -> places.set(i, placement.place(groups.get(i), Seeds.random(seed, i))));
    return places;
  }

  private Area startOf(Group group) {
    return group.start() == null ? floor.everywhere() : group.start();
  }

  private Patch patchOf(Group group) {
    return patches.computeIfAbsent(startOf(group), floor::patch);
  }

  private int freedom(Group group) {
    return !startOf(group).isPoint() ? 2 : group.count() > 1 ? 1 : 0;
  }

  private double ownCover(Group group) {
    return startOf(group).isPoint() ? 0 : group.bodies() / patchOf(group).area();
  }

  /** Estimates the share of a group's floor that bodies will cover, other groups' included. */
  private double sharedCover(Group group) {
    Envelope bounds = startOf(group).bounds();
    double bodies = 0;
    for (Object item : areas.query(bounds)) {
      Envelope other = ((Area) item).bounds();
      double share = bounds.intersection(other).getArea() / other.getArea();
      bodies += share * bodiesByArea.getOrDefault(item, 0.0);
    }
    return bodies / patchOf(group).area();
  }

  private List<Vec3> place(Group group, Random random) {
    if (startOf(group).isPoint()) {
      return huddles
          .computeIfAbsent(
              List.of(startOf(group), group.radius()),
              key -> new Huddle(floor, group, startOf(group)))
          .place(group, occupancy);
    }
    if (patchOf(group).area() == 0) {
      throw new ScenarioException(
          group.place(), "this group's start holds no floor. " + floor.whereToLook());
    }
    double own = ownCover(group);
    // A lattice costs each group a pass over its whole area, which many thin groups cannot afford.
    double sites = patchOf(group).area() / (4 * group.radius() * group.radius());
    boolean thrifty = own < TOO_THIN_TO_MATTER && sites * groupCount > SITES_TRIED;
    double shared = thrifty ? own : sharedCover(group);
    List<Vec3> places = shared < DENSEST_THROWN ? scatter(group, random) : List.of();
    return places.isEmpty() ? pack(group, random, shared < own * SLACK) : places;
  }

  private boolean fits(Vec3 at, double radius) {
    return occupancy.isFree(at, radius) && floor.fits(at, radius) && allowed.test(at);
  }

  /** Returns a place for every agent, or none at all. */
  private List<Vec3> scatter(Group group, Random random) {
    Patch patch = patchOf(group);
    int before = occupancy.size();
    List<Vec3> places = new ArrayList<>(group.count());
    int throwsLeft = THROWS_PER_AGENT * group.count() + MISSES_IN_A_ROW;
    int misses = 0;
    while (places.size() < group.count()) {
      if (throwsLeft-- == 0 || misses++ == MISSES_IN_A_ROW) {
        occupancy.truncate(before);
        return List.of();
      }
      // Each first tries its own share of the floor: that is even, and walks memory in order.
      double share =
          misses <= TRIES_AT_HOME
              ? (places.size() + random.nextDouble()) / group.count()
              : random.nextDouble();
      Vec3 at = patch.randomPoint(share, random);
      if (fits(at, group.radius())) {
        occupancy.add(at, group.radius());
        places.add(at);
        misses = 0;
      }
    }
    return places;
  }

  private List<Vec3> pack(Group group, Random random, boolean alone) {
    int most = 0;
    for (Lattice lattice : tightLattices(group)) {
      List<Vec3> sites = freeSites(group, lattice);
      most = Math.max(most, sites.size());
      if (sites.size() >= group.count()) {
        if (alone) {
          sites = loosen(group, lattice, sites);
        } else if (!latticesInUse.contains(lattice)) {
          latticesInUse.add(0, lattice);
        }
        Collections.shuffle(sites, random);
        List<Vec3> places = List.copyOf(sites.subList(0, group.count()));
        places.forEach(at -> occupancy.add(at, group.radius()));
        return places;
      }
    }
    throw tooMany(group, most);
  }

  /** Lists lattices to try. They ignore seed and count, so the number said to fit does fit. */
  private List<Lattice> tightLattices(Group group) {
    double spacing = 2 * group.radius() * SLACK;
    Envelope bounds = startOf(group).bounds();
    List<Lattice> own = new ArrayList<>();
    // The first row goes against a wall, on the area's edge, or somewhere between.
    for (double inset : new double[] {0.4999, 0.0001, 0.25, 0.75}) {
      for (boolean alongZ : new boolean[] {false, true}) {
        double shift = inset * spacing;
        own.add(new Lattice(spacing, bounds.getMinX() + shift, bounds.getMinY() + shift, alongZ));
      }
    }
    double sites = patchOf(group).area() / own.get(0).areaPerSite();
    List<Lattice> lattices = new ArrayList<>();
    latticesInUse.stream().filter(l -> l.spacing() >= spacing).limit(2).forEach(lattices::add);
    lattices.addAll(own.subList(0, (int) Math.max(1, Math.min(own.size(), SITES_TRIED / sites))));
    return lattices;
  }

  /** Spreads a lattice until it has few sites to spare, so that agents stand evenly. */
  private List<Vec3> loosen(Group group, Lattice tight, List<Vec3> sites) {
    double spare = Math.sqrt((double) sites.size() / group.count());
    for (double stretch = spare * 0.98; stretch > Math.max(1, spare * 0.85); stretch *= 0.96) {
      Lattice loose = new Lattice(tight.spacing() * stretch, tight.x(), tight.z(), tight.alongZ());
      List<Vec3> fewer = freeSites(group, loose);
      if (fewer.size() >= group.count()) {
        return fewer;
      }
    }
    return sites;
  }

  private List<Vec3> freeSites(Group group, Lattice lattice) {
    List<Vec3> sites = new ArrayList<>();
    lattice.forEachSite(
        patchOf(group),
        at -> {
          if (fits(at, group.radius())) {
            sites.add(at);
          }
        });
    return sites;
  }

  static ScenarioException tooMany(Group group, int fit) {
    String where = group.start() == null ? "on the floor" : "at this group's start";
    return new ScenarioException(
        group.place(),
        "more agents than fit: %s of radius %s m were asked for, and %s fit %s, apart from walls and each other. Use fewer or smaller agents, or a larger %s."
            .formatted(
                group.count(),
                Entry.plain(group.radius()),
                fit,
                where,
                group.start() == null ? "level" : "area"));
  }
}
