package dev.bustle.scenarios;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.NavMesh;
import dev.bustle.support.Hashes;
import java.io.Serializable;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A level, and groups of agents with starts and goals on it.
 *
 * <pre>{@code
 * Scenario hall = Scenario.load(Path.of("hall.toml")).with("group.0.speed=1.0");
 * ScenarioRun run = hall.start(jobs, 7);
 * while (!run.isFinished()) run.step();
 * }</pre>
 *
 * <p>A scenario is immutable. Any number of threads may start runs from it, which share its mesh.
 * Bad input throws {@link ScenarioException}. It can be serialized, level and all, to reach another
 * JVM with the same Bustle; that is no way to store it.
 */
public final class Scenario implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int TOWN_AGENTS = 10_000;
  private static final double TOWN_SIZE = 360;

  private final transient Entry document;
  private final transient Plan plan;
  private final transient Level level;

  /** The file that level names are relative to; null for a bare level. */
  private final transient @Nullable Path file;

  private Scenario(Entry document, Plan plan, Level level, @Nullable Path file) {
    this.document = document;
    this.plan = plan;
    this.level = level;
    this.file = file;
  }

  /** Reads a TOML scenario and its level, after applying assignments as {@link #with} does. */
  public static Scenario load(Path file, String... assignments) {
    return of(override(Documents.read(file), assignments), file);
  }

  /** Reads a scenario from TOML text. A level's name is relative to the working folder. */
  public static Scenario parse(String toml) {
    return of(Documents.parse(toml, "scenario"), Path.of("scenario"));
  }

  private static Scenario of(Entry document, Path file) {
    Plan plan = PlanReader.read(document, false);
    return new Scenario(document, plan, new Level(readLevel(document, file)), file);
  }

  /**
   * Spreads agents evenly over a level, and sends each to one of 16 goal areas, picked at random
   * among those that it can reach, the larger more often. Parts of the level that are cut off and
   * too small to get a goal stay empty. The agents are {@code group.0} to {@link #with}.
   */
  public static Scenario onLevel(NavMesh level, int agents) {
    String place = "the level";
    Entry count = new Entry("the number of agents", agents, place);
    Entry group = new Entry("group", new Entry.Table(Map.of("count", count)), place);
    Entry groups = new Entry("group", new Entry.Items(List.of(group)), place);
    Entry document = new Entry("the scenario", new Entry.Table(Map.of("group", groups)), place);
    return new Scenario(document, PlanReader.read(document, true), new Level(level), null);
  }

  /** Returns {@link #onLevel} on the default {@link Town}, which grows above 10,000 agents. */
  public static Scenario town(int agents) {
    int checked =
        new Entry("the number of agents", agents, "the town").wholeNumber(0, Crowd.MAX_AGENTS);
    double growth = Math.sqrt(Math.max(1, (double) checked / TOWN_AGENTS));
    return onLevel(Town.generate(TOWN_SIZE * growth, 0), agents);
  }

  /**
   * Returns a copy with other values, such as {@code "group.0.speed=1.5"}. A value is TOML, or else
   * taken as text. The mesh is shared unless the level changes.
   */
  public Scenario with(String... assignments) {
    Entry changed = override(document, assignments);
    boolean sameLevel =
        Objects.equals(changed.get("level"), document.get("level"))
            && Objects.equals(changed.get("walkable"), document.get("walkable"));
    return file == null || sameLevel
        ? new Scenario(changed, PlanReader.read(changed, file == null), level, file)
        : of(changed, file);
  }

  /** Places the agents and gives them their orders, on the best backend that this machine has. */
  public ScenarioRun start(JobSystem jobs, long seed) {
    return start(jobs, seed, Backend.auto());
  }

  /**
   * Places the agents and gives them their orders. A seed gives the same run on every backend.
   *
   * @throws ScenarioException if a start is off the floor, or more agents are asked for than fit
   */
  public ScenarioRun start(JobSystem jobs, long seed, Backend backend) {
    return new ScenarioRun(this, jobs, seed, backend);
  }

  /** Returns the level. */
  public NavMesh mesh() {
    return floor().mesh();
  }

  /** Returns the number of agents in all groups. */
  public int agents() {
    return (int) plan.agents();
  }

  /** Returns the number of agents that are not immovable. */
  public int walkers() {
    return plan.groups().stream().filter(Group::walks).mapToInt(Group::count).sum();
  }

  /** Returns the number of groups. */
  public int groups() {
    return plan.groups().size();
  }

  /** Returns the ticks in a simulated second. */
  public double tickRate() {
    return plan.tickRate();
  }

  /** Returns a hash of the level and of every value given, by which to know a scenario again. */
  public long fingerprint() {
    return document.fingerprint(Hashes.mix(level.fingerprint(), isBareLevel() ? 0 : 1));
  }

  private Object writeReplace() {
    return new Parcel(document, level, file == null ? null : file.toString());
  }

  private record Parcel(Entry document, Level level, @Nullable String file)
      implements Serializable {
    private Object readResolve() {
      Plan plan = PlanReader.read(document, file == null);
      return new Scenario(document, plan, level, file == null ? null : Path.of(file));
    }
  }

  Plan plan() {
    return plan;
  }

  Floor floor() {
    return level.floor();
  }

  boolean isBareLevel() {
    return file == null;
  }

  private static Entry override(Entry document, String... assignments) {
    for (String assignment : assignments) {
      document = Documents.override(document, assignment);
    }
    return document;
  }

  private static NavMesh readLevel(Entry document, Path file) {
    Entry level = document.get("level");
    Entry walkable = document.get("walkable");
    if (level != null && walkable != null) {
      throw level.error("level and walkable are both given. Keep one of them.");
    }
    Entry given = level != null ? level : walkable;
    if (given == null) {
      throw document.error(
          "there is no level. Add level = \"hall.wkt\" or walkable = \"POLYGON ((...))\".");
    }
    try {
      return level != null
          ? NavMesh.load(file.resolveSibling(level.text("a file's name, in quotes")))
          : NavMesh.fromWkt(given.text("a \"POLYGON ((...))\""));
    } catch (InvalidPathException e) {
      throw given.mustBe("a file's name");
    } catch (LevelException e) {
      // Line 1 of a polygon is the line of its key, which the place already gives.
      boolean samePlace = e.file().isEmpty() && e.line().orElse(1) == 1;
      throw given.error(samePlace ? e.problem() : String.valueOf(e.getMessage()));
    }
  }
}
