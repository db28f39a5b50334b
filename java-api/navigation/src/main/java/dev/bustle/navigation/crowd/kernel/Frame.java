package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Words;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * Named views of a crowd's tables, and the few formulas that several kernels share. The twin of
 * {@code frame.h}. A column is the index of its first word in {@link #ints} and {@link #floats}.
 *
 * <p>It holds the parameters as they were when it was made, so each step makes a new one.
 */
public final class Frame {
  final CrowdFrame source;
  final IntBuffer ints;
  final FloatBuffer floats;
  final IntBuffer cells;
  final Words triangles;
  final Words routes;

  final float dt;
  final boolean sloped;
  final boolean layered;
  final boolean portals;
  final boolean habits;
  final int flags;
  final int rankShift;
  final int cellMask;
  final int cellRow;
  final float minX;
  final float minZ;
  final float rowsPerMetre;
  final float columnsPerMetre;
  final float largestRadius;
  final float visionLength;
  final float visionGap;
  final float closingPerPace;
  final float followingSlack;

  final int stride;
  final int x;
  final int z;
  final int y;
  final int seenX;
  final int seenZ;
  final int seenY;
  final int intent;
  final int headingX;
  final int headingZ;
  final int waypointX;
  final int waypointZ;
  final int speed;
  final int radius;
  final int topSpeed;
  final int triangle;
  final int state;
  final int id;
  final int route;

  public Frame(CrowdFrame source) {
    this.source = source;
    ints = source.table(TABLE_AGENTS).ints();
    floats = source.table(TABLE_AGENTS).floats();
    cells = source.table(TABLE_CELLS).ints();
    triangles = source.table(TABLE_TRIANGLES);
    routes = source.table(TABLE_ROUTES);

    dt = source.real(FRAME_DT);
    flags = source.integer(FRAME_FLAGS);
    sloped = has(flags, FLAG_SLOPED);
    layered = has(flags, FLAG_LAYERED);
    portals = has(flags, FLAG_PORTALS);
    habits = has(flags, FLAG_HABITS);
    rankShift = source.integer(FRAME_RANK_SHIFT);
    cellMask = source.integer(FRAME_CELL_MASK);
    cellRow = source.integer(FRAME_CELL_ROW);
    minX = source.real(FRAME_MIN_X);
    minZ = source.real(FRAME_MIN_Z);
    rowsPerMetre = source.real(FRAME_ROWS_PER_METRE);
    largestRadius = source.real(FRAME_LARGEST_RADIUS);
    visionLength = source.real(FRAME_VISION_LENGTH);
    visionGap = source.real(FRAME_VISION_GAP);
    closingPerPace = source.real(FRAME_CLOSING_PER_PACE);
    followingSlack = source.real(FRAME_FOLLOWING_SLACK);
    columnsPerMetre = rowsPerMetre * CELLS_PER_REACH;

    stride = source.integer(FRAME_STRIDE);
    x = AGENT_X * stride;
    z = AGENT_Z * stride;
    y = AGENT_Y * stride;
    seenX = AGENT_SEEN_X * stride;
    seenZ = AGENT_SEEN_Z * stride;
    seenY = AGENT_SEEN_Y * stride;
    intent = AGENT_INTENT * stride;
    int bank = source.integer(FRAME_BANK);
    headingX = bank(bank, BANK_HEADING_X);
    headingZ = bank(bank, BANK_HEADING_Z);
    waypointX = bank(bank, BANK_WAYPOINT_X);
    waypointZ = bank(bank, BANK_WAYPOINT_Z);
    speed = bank(bank, BANK_SPEED);
    radius = bank(bank, BANK_RADIUS);
    topSpeed = bank(bank, BANK_TOP_SPEED);
    triangle = bank(bank, BANK_TRIANGLE);
    state = bank(bank, BANK_STATE);
    id = bank(bank, BANK_ID);
    route = bank(bank, BANK_ROUTE);
  }

  int bank(int which, int column) {
    return (AGENT_BANKS + which * BANK_COLUMNS + column) * stride;
  }

  int rowOf(float pz) {
    return (int) ((pz - minZ) * rowsPerMetre);
  }

  int columnOf(float px) {
    return (int) ((px - minX) * columnsPerMetre);
  }

  float pace(float r, float top) {
    return max(top * dt / r, dt * MIN_PACE_PER_SECOND);
  }

  /** Returns the shelf that holds the field of the route whose record starts at {@code record}. */
  Words shelfOf(int record) {
    return source.shelf(routes.ints().get(record + ROUTE_SHELF));
  }

  float habitOf(int slot, int word) {
    return source.table(TABLE_HABITS).floats().get(ints.get(id + slot) * HABIT_WORDS + word);
  }

  /** The signed distance inside one edge of the triangle whose record starts at {@code record}. */
  float insideEdge(int record, int edge, float px, float pz) {
    FloatBuffer words = triangles.floats();
    int first = record + EDGE_WORDS * edge;
    return words.get(first) * px + words.get(first + 1) * pz + words.get(first + 2);
  }

  // Math.min and Math.max are slower, for the sake of NaN and the sign of zero.
  static float min(float a, float b) {
    return a < b ? a : b;
  }

  static float max(float a, float b) {
    return a > b ? a : b;
  }

  static float sqrt(float a) {
    return (float) Math.sqrt(a);
  }

  static float length(float ax, float az) {
    return sqrt(ax * ax + az * az);
  }

  static float longestStep(float pace) {
    return min(pace * STEP_PER_PACE, MAX_STEP);
  }

  /** The factor that shortens a vector to at most {@code longest}. */
  static float cap(float ax, float az, float longest) {
    return min(longest / max(length(ax, az), TINY), 1);
  }

  static float wishX(int intent) {
    return (intent >> 22) * (1f / INTENT_ONE);
  }

  static float wishZ(int intent) {
    return ((intent << 10) >> 22) * (1f / INTENT_ONE);
  }

  static boolean has(int word, int bits) {
    return (word & bits) != 0;
  }

  static int withMode(int state, int mode) {
    return (state & ~MODE_MASK) | mode;
  }

  /** The state of an agent that has reached its goal, and goes on in a mode unless it leaves. */
  static int arrive(int state, int mode) {
    return withMode(state | STATE_ARRIVED, has(state, STATE_LEAVES) ? MODE_GONE : mode);
  }
}
