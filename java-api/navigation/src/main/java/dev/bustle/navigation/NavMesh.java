package dev.bustle.navigation;

import dev.bustle.navigation.level.GeometryLoader;
import dev.bustle.navigation.level.GridLevel;
import dev.bustle.navigation.level.InputFiles;
import dev.bustle.navigation.level.MapFormat;
import dev.bustle.navigation.level.MeshFormat;
import dev.bustle.navigation.level.NavMeshFormat;
import dev.bustle.navigation.level.WktFormat;
import dev.bustle.navigation.mesh.Footing;
import dev.bustle.navigation.mesh.MeshBuilder;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Scatter;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.StraightWalk;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.navigation.path.Landmarks;
import dev.bustle.navigation.path.PathFinder;
import dev.bustle.navigation.path.Route;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The walkable floor of a level, for agents of every radius.
 *
 * <pre>{@code
 * NavMesh town = NavMesh.load(Path.of("town.wkt"));
 * NavPath path = town.findPath(new Vec3(2, 0, 3), new Vec3(40, 0, 5), 0.25);
 * }</pre>
 *
 * <p>Immutable, and safe on any thread. Points are in the level's own coordinates, in metres with y
 * up. Where floors lie above one another, a point means the floor nearest its height. A level that
 * cannot be used throws {@link LevelException}.
 */
public final class NavMesh {
  /** Far beyond any map projection, and small enough that squared distances stay finite. */
  private static final double MAX_COORDINATE = 1e12;

  private final TriangleMesh mesh;
  private final boolean grid;

  /** Search state that no thread is using. It grows to one for each concurrent search. */
  private final Queue<PathFinder> idleFinders = new ConcurrentLinkedQueue<>();

  private final Landmarks landmarks;

  /** Made when first needed. Threads that race make equal, immutable ones. */
  private @Nullable Scatter scatter;

  private NavMesh(TriangleMesh mesh, boolean grid) {
    this(mesh, grid, new Landmarks(mesh));
  }

  private NavMesh(TriangleMesh mesh, boolean grid, Landmarks landmarks) {
    this.landmarks = landmarks;
    this.mesh = mesh;
    this.grid = grid;
  }

  private NavMesh(NavMeshFormat.Content saved) {
    this(saved.mesh(), saved.grid());
  }

  /**
   * Reads a {@code .wkt}, {@code .map}, {@code .mesh} or {@code .navmesh} file. With the module
   * {@code bustle-baking} present, it also bakes an {@code .obj} file with the default settings.
   */
  public static NavMesh load(Path file) {
    return switch (extension(file)) {
      case "wkt" -> InputFiles.parse(file, NavMesh::fromWkt);
      case "map" -> new NavMesh(InputFiles.parse(file, MapFormat::read), true);
      case "mesh" -> new NavMesh(InputFiles.parse(file, MeshFormat::read), false);
      case "obj" -> GeometryLoader.load(file);
      case "navmesh" -> new NavMesh(NavMeshFormat.read(file));
      default ->
          throw new LevelException(
              file,
              0,
              "The name does not say what kind of level this is. Use a .wkt, .map, .mesh, .obj or"
                  + " .navmesh file.",
              null);
    };
  }

  /**
   * Writes the level and its features to a {@code .navmesh} file, which is replaced whole or left
   * as it was. Loading it gives the very same mesh, in this and every later release.
   */
  public void save(Path file) throws IOException {
    if (!extension(file).equals("navmesh")) {
      throw new IllegalArgumentException(
          file + " could not be loaded again under that name. End it with .navmesh.");
    }
    OutputFile.replace(file, toBytes());
  }

  /** Returns what {@link #save} writes, to send or to store elsewhere. */
  public byte[] toBytes() {
    return NavMeshFormat.pack(new NavMeshFormat.Content(grid, mesh));
  }

  /** Reads what {@link #toBytes} returned, or the content of a {@code .navmesh} file. */
  public static NavMesh fromBytes(byte[] bytes) {
    try {
      return new NavMesh(NavMeshFormat.unpack(bytes));
    } catch (IOException e) {
      throw new LevelException(null, 0, String.valueOf(e.getMessage()), e);
    }
  }

  /** Builds a flat level from polygons in well-known text, whose holes are obstacles. */
  public static NavMesh fromWkt(String text) {
    return new NavMesh(WktFormat.read(text), false);
  }

  /**
   * Builds a flat level from cells one metre square. The cell from (x, z) to (x + 1, z + 1) is
   * {@code walkable[z * width + x]}. Cells that touch only at a corner are not connected.
   */
  public static NavMesh fromGrid(int width, int height, boolean[] walkable) {
    return new NavMesh(GridLevel.build(width, height, walkable), true);
  }

  /**
   * Builds a level from walkable triangles of either winding. Vertices within a millimetre are
   * welded, T-junctions are joined, and upright or repeated triangles are left out.
   *
   * @param xyz three coordinates for each vertex
   * @param indices three vertex numbers for each triangle, counted from 0
   */
  public static NavMesh fromTriangles(double[] xyz, int[] indices) {
    return new NavMesh(MeshBuilder.fromLooseTriangles(xyz.clone(), indices.clone()), false);
  }

  /** Returns the point, in whole metres, that bulk read-outs in floats are relative to. */
  public Vec3 origin() {
    return new Vec3(mesh.originX(), mesh.originY(), mesh.originZ());
  }

  /** Returns the low corner of the box round the floor. */
  public Vec3 min() {
    return toWorld(mesh.minX(), mesh.minY(), mesh.minZ());
  }

  /** Returns the high corner of the box round the floor. */
  public Vec3 max() {
    return toWorld(mesh.maxX(), mesh.maxY(), mesh.maxZ());
  }

  /** Returns the area of all floors as seen from above, in square metres. */
  public double area() {
    return mesh.area();
  }

  /** Returns the number of triangles, which is rarely that of the source. */
  public int triangleCount() {
    return (int) floor().count();
  }

  /** Returns whether the level came from cells, so that query files name cells and not points. */
  public boolean isGrid() {
    return grid;
  }

  /** Returns whether z grows downwards in a picture of the source, as a grid's rows do. */
  public boolean zPointsDown() {
    return grid;
  }

  /** Returns x, y, z of the three corners of each triangle, relative to {@link #origin}. */
  public float[] copyTriangles() {
    return coordinates(edges().map(mesh::from).toArray());
  }

  /** Returns x, y, z of the two ends of each wall, relative to {@link #origin}. */
  public float[] copyWalls() {
    return ends(edges().filter(mesh::isWall));
  }

  /**
   * Returns x, y, z of the two ends of each edge between triangles, relative to {@link #origin}.
   */
  public float[] copyPortals() {
    return ends(edges().filter(e -> mesh.twin(e) > e));
  }

  /** Returns the cost of each triangle, in the order of {@link #copyTriangles}. */
  public float[] copyCosts() {
    int[] triangles = floor().toArray();
    float[] costs = new float[triangles.length];
    for (int i = 0; i < costs.length; i++) {
      costs[i] = mesh.cost(triangles[i]);
    }
    return costs;
  }

  /** Returns the obstacles, cost areas and links that were added, by their ids in rising order. */
  public Map<Integer, LevelFeature> features() {
    return mesh.features();
  }

  /** Returns a level that also has these features. They take the next ids, in order. */
  public NavMesh with(LevelFeature... features) {
    LevelEditor editor = edit();
    Arrays.stream(features).forEach(editor::add);
    return editor.mesh();
  }

  /** Starts to change a copy of this level. */
  public LevelEditor edit() {
    return new LevelEditor(this);
  }

  /** Returns whether there is floor at, above or below a point. */
  public boolean contains(Vec3 point) {
    Vec3 p = toLocal(point);
    return mesh.locate(p.x(), p.y(), p.z()) >= 0;
  }

  /** Returns the distance to the nearest wall, at most {@code limit}; 0 off the floor. */
  public double clearance(Vec3 point, double limit) {
    if (!(limit >= 0)) {
      throw new IllegalArgumentException("The limit is " + limit + ". Pass 0 or more metres.");
    }
    Vec3 p = toLocal(point);
    int t = mesh.locate(p.x(), p.y(), p.z());
    return t < 0 ? 0 : mesh.clearance(t, p.x(), p.z(), limit);
  }

  /** Returns the nearest point of the floor where an agent fits; empty if it fits nowhere. */
  public Optional<Vec3> nearest(Vec3 point, double radius) {
    Vec3 p = toLocal(point);
    return Optional.ofNullable(mesh.nearest(p.x(), p.y(), p.z(), checkFit(radius), t -> true))
        .map(this::toWorld);
  }

  /**
   * Follows a line of no width along the floor, straight as seen from above, until it meets a wall.
   * The height of {@code to} plays no part, so where floors are stacked compare it with the end's.
   */
  public RayCast rayCast(Vec3 from, Vec3 to) {
    Spot start = footing(from, 0);
    Vec3 aim = toLocal(to);
    if (start == null) {
      return new RayCast(true, from, new Vec3(0, 0, 0));
    }
    Spot end = mesh.walk(start, aim.x(), aim.z());
    return Plane.length(aim.x() - end.x(), aim.z() - end.z()) <= mesh.tolerance()
        ? new RayCast(false, toWorld(end), new Vec3(0, 0, 0))
        : new RayCast(true, toWorld(end), StraightWalk.normalAt(mesh, end, aim.x(), aim.z()));
  }

  /** Picks a point where an agent fits, evenly by area; empty if it fits nowhere. */
  public Optional<Vec3> randomPoint(double radius, RandomGenerator random) {
    Scatter known = scatter;
    if (known == null) {
      known = Scatter.over(mesh);
      scatter = known;
    }
    return Optional.ofNullable(known.pick(checkFit(radius), random)).map(this::toWorld);
  }

  /**
   * Picks a point within a distance of a centre, as seen from above, that an agent can walk to from
   * there without going far outside that circle. It is empty if the agent cannot stand at the
   * centre.
   */
  public Optional<Vec3> randomPointNear(
      Vec3 centre, double distance, double radius, RandomGenerator random) {
    if (!(distance >= 0)) {
      throw new IllegalArgumentException(
          "The distance is " + distance + ". Pass 0 or more metres.");
    }
    return Optional.ofNullable(footing(centre, checkFit(radius)))
        .map(start -> toWorld(Scatter.near(mesh, start, distance, radius, random)));
  }

  /** Finds the connected regions for a radius. It visits the whole level, so keep the result. */
  public Regions regions(double radius) {
    return new Regions(this, checkFit(radius));
  }

  /**
   * Finds a short path for an agent, which keeps its radius clear of the walls. An end that is on
   * the floor but too near a wall moves to the nearest place where the agent fits, if that is
   * within a diameter. For many queries at once there is {@link PathBatch}.
   */
  public NavPath findPath(Vec3 from, Vec3 to, double radius) {
    return findPath(new PathQuery(from, to, radius));
  }

  /** Finds a path as {@link #findPath(Vec3, Vec3, double)} does, with the query's planner. */
  public NavPath findPath(PathQuery query) {
    double radius = checkFit(query.radius());
    PathFinder idle = idleFinders.poll();
    PathFinder finder = idle != null ? idle : new PathFinder(mesh, landmarks);
    Route route = finder.find(toLocal(query.from()), toLocal(query.to()), radius, query.planner());
    idleFinders.add(finder);
    return new NavPath(origin(), route);
  }

  TriangleMesh triangles() {
    return mesh;
  }

  /** Returns this level in a state that an editor has frozen. */
  @SuppressWarnings("ReferenceEquality") // The same object is surely the same state.
  NavMesh edited(TriangleMesh frozen) {
    return frozen == mesh ? this : new NavMesh(frozen, grid, landmarks);
  }

  /** Returns a point relative to the origin, having checked that it is a usable one. */
  Vec3 toLocal(Vec3 point) {
    checkPoint(point);
    return new Vec3(
        point.x() - mesh.originX(), point.y() - mesh.originY(), point.z() - mesh.originZ());
  }

  Vec3 toWorld(Spot spot) {
    return toWorld(spot.x(), mesh.heightAt(spot.triangle(), spot.x(), spot.z()), spot.z());
  }

  Vec3 toWorld(double x, double y, double z) {
    return new Vec3(x + mesh.originX(), y + mesh.originY(), z + mesh.originZ());
  }

  static void checkPoint(Vec3 point) {
    if (!(Math.abs(point.x()) + Math.abs(point.y()) + Math.abs(point.z()) <= MAX_COORDINATE)) {
      throw new IllegalArgumentException(
          "The point " + point + " is not usable. Pass finite coordinates below 1e12 m.");
    }
  }

  static double checkRadius(double radius) {
    if (!(radius >= 0 && radius <= MAX_COORDINATE)) {
      throw new IllegalArgumentException(
          "The radius is " + radius + ". Pass a finite radius of 0 or more metres.");
    }
    return radius;
  }

  /** Returns a radius, having checked that this level can tell where it fits. */
  double checkFit(double radius) {
    if (checkRadius(radius) > mesh.maxRadius()) {
      throw new IllegalArgumentException(
          "The radius is %s m, and a level that has been edited serves up to %s m. Pass a smaller one."
              .formatted(radius, mesh.maxRadius()));
    }
    return radius;
  }

  /** Returns where an agent stands that is put at a point. */
  @Nullable Spot footing(Vec3 point, double radius) {
    Vec3 p = toLocal(point);
    return Footing.find(mesh, p.x(), p.y(), p.z(), radius);
  }

  private static String extension(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private IntStream floor() {
    return IntStream.range(0, mesh.triangleCount()).filter(t -> !mesh.isVacant(t));
  }

  private IntStream edges() {
    return IntStream.range(0, 3 * mesh.triangleCount()).filter(e -> !mesh.isVacant(e / 3));
  }

  private float[] ends(IntStream edges) {
    return coordinates(edges.flatMap(e -> IntStream.of(mesh.from(e), mesh.to(e))).toArray());
  }

  private float[] coordinates(int[] vertices) {
    float[] xyz = new float[3 * vertices.length];
    for (int i = 0; i < vertices.length; i++) {
      xyz[3 * i] = mesh.x(vertices[i]);
      xyz[3 * i + 1] = mesh.y(vertices[i]);
      xyz[3 * i + 2] = mesh.z(vertices[i]);
    }
    return xyz;
  }
}
