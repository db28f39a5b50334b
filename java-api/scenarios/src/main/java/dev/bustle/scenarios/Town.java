package dev.bustle.scenarios;

import dev.bustle.navigation.NavMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/**
 * Makes towns: avenues, streets and lanes between blocks, squares with fountains, and a river with
 * bridges. About half of a town is floor, and all of that is connected. A size and a seed give the
 * same town everywhere. Any thread may call.
 */
public final class Town {
  private static final double RING_ROAD = 8;
  private static final double QUAY = 9;
  private static final double RIVER = 20;
  private static final double LONGEST_BLOCK = 42;
  private static final double SQUARES_APART = 90;
  private static final double SQUARE = 36;
  private static final double LANE = 5.5;
  private static final double THINNEST_BLOCK = 8;
  private static final double LONGEST_EDGE = 14;

  private final double size;
  private final Random random;
  private final double phase;
  private final List<String> rings = new ArrayList<>();

  private Town(double size, long seed) {
    this.size = size;
    random = Seeds.random(seed, 0);
    phase = random.nextDouble() * 2 * Math.PI;
  }

  /**
   * Returns a town's floor.
   *
   * @param size the length of a side, from 100 to 10,000 m; 360 suits 10,000 agents
   */
  public static NavMesh generate(double size, long seed) {
    return NavMesh.fromWkt(wkt(size, seed));
  }

  /** Returns the floor of {@link #generate} as the text of a {@code .wkt} level. */
  public static String wkt(double size, long seed) {
    if (!(size >= 100 && size <= 10_000)) {
      throw new IllegalArgumentException(
          "A town's size is " + size + " m, but must be from 100 to 10000.");
    }
    Town town = new Town(size, seed);
    town.layOut();
    return "POLYGON (" + String.join(",\n", town.rings) + ")\n";
  }

  /** The town is laid out in upright rectangles, which {@link #ring} then bends. */
  private void layOut() {
    ring(0, 0, size, size);
    double bank = size * between(0.48, 0.52) - RIVER / 2;
    double far = size - RING_ROAD;
    river(bank);
    quarters(RING_ROAD, RING_ROAD, far, bank - QUAY);
    quarters(RING_ROAD, bank + RIVER + QUAY, far, far);
  }

  private void river(double bank) {
    int reaches = (int) Math.max(2, Math.round(size / 75));
    double west = RING_ROAD;
    for (int i = 1; i <= reaches; i++) {
      double bridge = size * (i + between(-0.15, 0.15)) / reaches;
      double halfWidth = between(7, 11);
      ring(west, bank, i == reaches ? size - RING_ROAD : bridge - halfWidth, bank + RIVER);
      west = bridge + halfWidth;
    }
  }

  /** Divides a bank of the river by avenues into quarters. */
  private void quarters(double x0, double z0, double x1, double z1) {
    long columns = Math.round((x1 - x0) / SQUARES_APART);
    long rows = Math.round((z1 - z0) / SQUARES_APART);
    double half = between(5, 7.5);
    if (columns > 1 && columns >= rows) {
      double cut = x0 + (x1 - x0) * nearHalf(columns);
      quarters(x0, z0, cut - half, z1);
      quarters(cut + half, z0, x1, z1);
    } else if (rows > 1) {
      double cut = z0 + (z1 - z0) * nearHalf(rows);
      quarters(x0, z0, x1, cut - half);
      quarters(x0, cut + half, x1, z1);
    } else {
      quarter(x0, z0, x1, z1);
    }
  }

  /** Returns the share of a length, about half, that holds a whole number of its parts. */
  private double nearHalf(long parts) {
    return (Math.floor((double) parts / 2) + between(-0.08, 0.08)) / (double) parts;
  }

  /** Builds a quarter: a square in one of its corners, and blocks on the rest. */
  private void quarter(double x0, double z0, double x1, double z1) {
    if (Math.min(x1 - x0, z1 - z0) < SQUARE + THINNEST_BLOCK + LANE) {
      blocks(x0, z0, x1, z1);
      return;
    }
    boolean west = random.nextBoolean();
    boolean south = random.nextBoolean();
    double squareX = west ? x0 : x1 - SQUARE;
    double squareZ = south ? z0 : z1 - SQUARE;
    blocks(west ? x0 + SQUARE + LANE : x0, z0, west ? x1 : squareX - LANE, z1);
    blocks(squareX, south ? z0 + SQUARE : z0, squareX + SQUARE, south ? z1 : squareZ);
    fountain(west ? x0 : x1, south ? z0 : z1);
  }

  /** Splits land by lanes until it is in blocks. */
  private void blocks(double x0, double z0, double x1, double z1) {
    double longest = Math.max(x1 - x0, z1 - z0);
    if (longest < LONGEST_BLOCK * between(0.7, 1.1)) {
      ring(x0, z0, x1, z1);
      return;
    }
    double half = LANE / 2 * between(0.7, 1.3);
    double cut = longest * between(0.38, 0.62);
    if (x1 - x0 > z1 - z0) {
      blocks(x0, z0, x0 + cut - half, z1);
      blocks(x0 + cut + half, z0, x1, z1);
    } else {
      blocks(x0, z0, x1, z0 + cut - half);
      blocks(x0, z0 + cut + half, x1, z1);
    }
  }

  private void fountain(double x, double z) {
    StringJoiner ring = new StringJoiner(", ", "(", ")");
    for (int i = 0; i <= 8; i++) {
      double angle = (i % 8) * Math.PI / 4;
      ring.add(bend(x + 2 * StrictMath.cos(angle), z + 2 * StrictMath.sin(angle)));
    }
    rings.add(ring.toString());
  }

  private void ring(double x0, double z0, double x1, double z1) {
    double[] x = {x0, x1, x1, x0, x0};
    double[] z = {z0, z0, z1, z1, z0};
    StringJoiner ring = new StringJoiner(", ", "(", ")");
    for (int side = 0; side < 4; side++) {
      double dx = x[side + 1] - x[side];
      double dz = z[side + 1] - z[side];
      long steps = Math.max(1, Math.round(Math.abs(dx + dz) / LONGEST_EDGE));
      for (long i = 0; i < steps; i++) {
        ring.add(bend(x[side] + dx * i / steps, z[side] + dz * i / steps));
      }
    }
    rings.add(ring.add(bend(x0, z0)).toString());
  }

  /** Two shears, one after the other: they keep areas, and can make no two walls cross. */
  private String bend(double x, double z) {
    double bentZ = z + 11 * StrictMath.sin(x / 47 + phase);
    double bentX = x + 7 * StrictMath.sin(bentZ / 59 - phase);
    return Entry.plain(bentX + 7) + " " + Entry.plain(bentZ + 11);
  }

  private double between(double low, double high) {
    return low + (high - low) * random.nextDouble();
  }
}
