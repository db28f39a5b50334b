package dev.bustle.reliability;

import static dev.bustle.reliability.Samples.HALL;
import static dev.bustle.reliability.Samples.MATERIALS;
import static java.util.stream.Collectors.joining;

import dev.bustle.ai.*;
import dev.bustle.baking.*;
import dev.bustle.entities.*;
import dev.bustle.jobs.*;
import dev.bustle.mazes.*;
import dev.bustle.navigation.*;
import dev.bustle.plugins.*;
import dev.bustle.sand.*;
import dev.bustle.scenarios.*;
import dev.bustle.studies.Sweep;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** For each row of the page of limits, a way to ask for so many of its thing. */
final class Probes {
  interface Probe {
    void ask(int n) throws IOException;
  }

  private static final Vec3 SPOT = new Vec3(3, 0, 3);
  private static final AgentSettings AGENT = AgentSettings.defaults();

  private final Map<String, Probe> probes = new HashMap<>();
  private final JobSystem jobs = JobSystem.create(1);

  Probes() {
    jobs();
    entities();
    levels();
    crowds();
    sand();
    ai();
    mazes();
  }

  Map<String, Probe> byThing() {
    return probes;
  }

  private void jobs() {
    add("threads in a job system", n -> JobSystem.create(n).close());
    add("elements of a heap column", n -> DoubleColumn.allocate("x", n));
    add("floats of a native column", n -> NativeFloatColumn.allocate("x", n));
    add("bins of a histogram", n -> Histogram.create("x", n));
    add("spans that a profiler keeps", n -> JobSystem.create(1).profiler().start(n));
    add("jobs waiting inside one another", n -> nestJobs(n + 1));
  }

  private void entities() {
    add("entities in a world", n -> World.create(jobs).create(n, Transform.class));
    add("elements in one buffer", this::fillBuffer);
    add(
        "systems and groups",
        n -> {
          World world = World.create(jobs);
          times(n, i -> world.addSystem("s" + i, tick -> {}));
          world.update(0);
        });
    add(
        "fixed steps in one update",
        n -> {
          World world = World.create(jobs);
          world.addFixedStepGroup("fixed", 1 / 1024f);
          world.update(n / 1024f);
        });
    add(
        "queries that one query uses",
        n -> {
          World world = World.create(jobs);
          wrapped(world.query(), inner -> world.query().uses(inner), n)
              .scheduleChunks(chunk -> {})
              .complete();
        });
    add("a `.world` file", n -> Snapshot.load(zeros("a.world", n)));
  }

  private void levels() {
    add("metres across a level", n -> NavMesh.fromWkt(triangle(0, n)));
    add("metres from zero", n -> NavMesh.fromWkt(triangle(n - 10, n)));
    add("triangles", n -> NavMesh.load(text("a.mesh", "mesh 2 3 " + n + " 0 0 0 1 0 0 0 1 0")));
    add("cells of a grid level", n -> NavMesh.load(text("a.map", gridHeader(n))));
    add(
        "brackets in WKT",
        n -> NavMesh.fromWkt(nested("GEOMETRYCOLLECTION (", triangle(0, 9), ")", n - 2)));
    add("corners of a footprint", n -> HALL.with(new Obstacle(Footprint.polygon(ring(n)))));
    add("corners of an OBJ face", n -> NavMesh.load(text("a.obj", face(n))));
    add(
        "columns of cells in a bake",
        n -> {
          double side = n > 16_000_000 ? 401 : 398;
          Baker.bake(
              new double[] {0, 0, 0, 0, 0, side, side, 0, 0},
              new int[] {0, 1, 2},
              BakeSettings.defaults().withCellSize(0.1));
        });
    add("a level's text file", n -> NavMesh.load(zeros("a.wkt", n)));
    add("a `.navmesh` file", n -> NavMesh.load(zeros("a.navmesh", n)));
  }

  private void crowds() {
    add("agents in a crowd", n -> crowd(CrowdSettings.defaults().withCapacity(n)));
    add(
        "agents put on one spot in a row",
        n -> {
          Crowd crowd = crowd(CrowdSettings.defaults());
          times(n, i -> crowd.add(SPOT, AGENT));
          crowd.step(1 / 30f);
        });
    add("metres of an agent's radius", AGENT::withRadius);
    add(
        "radii a second of speed",
        n -> crowd(CrowdSettings.defaults()).add(SPOT, AGENT.withRadius(1).withSpeed(n)));
    add("seconds in a crowd's tick", n -> SampleWriter.crowd(jobs).step(n));
    add("corners of a goal area", n -> walkTo(Goal.polygon(ring(n))));
    add(
        "goals to choose the nearest of",
        n -> walkTo(Goal.nearestOf(ring(n).stream().map(Goal::point).toList())));
    add("ticks a second in a scenario", n -> scenario().with("tick_rate=" + n).start(jobs, 0));
    add("metres across a generated town", n -> Town.wkt(n, 0));
    add(
        "combinations in a sweep",
        n -> Sweep.of(scenario()).vary("group.0.delay=" + joined(n, String::valueOf, ",")).runs());
    add("runs in a sweep", n -> Sweep.of(scenario()).withSeeds(n).runs());
    add("a scenario's file", n -> Scenario.load(zeros("a.toml", n)));
    add("a `.crowd` file", n -> CrowdSnapshot.load(zeros("a.crowd", n), HALL));
  }

  private void sand() {
    Material stuff = Material.named("stuff");
    add(
        "cells along a grid's side",
        n -> SandGrid.create(jobs, n, n, MATERIALS, SandSettings.defaults()));
    add(
        "cells along a pattern's side",
        n -> Automaton.create(jobs, CellPattern.parse("o%s$%sbo!".formatted(n - 1, n - 1))));
    add(
        "materials",
        n ->
            run(
                IntStream.range(1, n)
                    .mapToObj(i -> Material.named("m" + i))
                    .toArray(Material[]::new)));
    add("characters in a material's name", n -> run(Material.named("m".repeat(n))));
    add(
        "reactions of a material",
        n -> run(wrapped(stuff, m -> m.withReaction(Reaction.with("air").becoming("air")), n)));
    add("cells of a rule's reach", n -> run(stuff.withRule(Rule.copyTo(Place.of(n, 0)))));
    add(
        "steps of a rule",
        n ->
            run(
                stuff.withRule(
                    Collections.nCopies(n > 10_000 ? n : n / 2, Rule.copyTo(Place.UP))
                        .toArray(Rule[]::new))));
    add(
        "turns inside each other",
        n ->
            run(
                stuff.withRule(
                    wrapped(Rule.copyTo(Place.UP), r -> Rule.randomly(Turns.EIGHTHS, r), n))));
    add("bytes of a Lua string", n -> lua("local s = ('x'):rep(%s)".formatted(n)));
    add(
        "Lua calls inside each other",
        n -> lua("local function f(n) if n > 1 then f(n - 1) end end f(%s)".formatted(n - 1)));
    add("a scene's file", n -> SandScene.load(zeros("a.sand", n), MATERIALS));
    add("a materials file", n -> Mods.load(zeros("a.toml", n)));
    add("a Lua mod's file", n -> Mods.load(zeros("a.lua", n)));
    add("a block save's file", n -> Mods.load(zeros("a.json", n)));
  }

  private void ai() {
    add("birds in a flock", n -> Flock.create(jobs, FlockSettings.defaults()).scatter(n, 500));
    add("fuzzy terms", n -> fuzzy(n, "x is t1"));
    add("brackets in a fuzzy rule", n -> fuzzy(2, nested("(", "x is t1", ")", n)));
    add(
        "states of a machine",
        n -> {
          StateMachineBuilder<Motion> builder = StateMachine.builder("many");
          times(n, i -> builder.state("s" + i));
          tick(builder.build());
        });
    add(
        "events of a machine",
        n -> {
          StateMachineBuilder<Motion> builder = StateMachine.<Motion>builder("many").state("s");
          times(n, i -> builder.on("e" + i, "s"));
          tick(builder.build());
        });
    add(
        "levels of a machine",
        n ->
            tick(
                wrapped(
                    Samples.GUARD,
                    m -> StateMachine.<Motion>builder("m").state("s").nest(m).build(),
                    n - 1)));
    add(
        "nodes of a tree",
        n -> tree("<Sequence>" + "<AlwaysSuccess/>".repeat(n - 1) + "</Sequence>"));
    add(
        "levels of a tree",
        n -> tree(nested("<Inverter>", "<AlwaysSuccess/>", "</Inverter>", n - 1)));
    add("an FCL or XML file", n -> FuzzyRules.load(zeros("a.fcl", n)));
  }

  private void mazes() {
    add("nodes in a maze", n -> cube(n, 4_000_000));
    add("layers of a maze", n -> MazeSettings.defaults().withLayers(n));
    add("nodes in a meshed layer", n -> MazeMesh.build(jobs, cube(n, 100_000), 0));
    add("a plugin's file", n -> Plugins.create(PluginSettings.defaults()).load(zeros("a.jar", n)));
  }

  private void add(String thing, Probe probe) {
    probes.put(thing, probe);
  }

  private void nestJobs(int depth) {
    if (depth > 0) {
      jobs.job("level " + depth).schedule(() -> nestJobs(depth - 1)).complete();
    }
  }

  private void fillBuffer(int elements) {
    World world = World.create(jobs);
    world.addBuffer(world.create(), TreeState.class).setBits(new long[elements]);
  }

  private Crowd crowd(CrowdSettings settings) {
    return Crowd.create(jobs, HALL, settings);
  }

  private void walkTo(Goal goal) {
    Crowd crowd = crowd(CrowdSettings.defaults());
    crowd.send(crowd.add(new Vec3(18, 0, 5), AGENT), goal);
    crowd.step(1 / 30f);
  }

  private void run(Material... materials) {
    SandGrid grid = SandGrid.create(jobs, 9, 9, Materials.of(materials), SandSettings.defaults());
    grid.set(4, 4, materials[0].name());
    grid.step();
  }

  /** A cube of one layer has 6n² nodes, so this takes the nearest on that side of the limit. */
  private Maze cube(int nodes, int limit) {
    int size = (int) Math.sqrt(limit / 6.0) + nodes - limit;
    return Maze.generate(jobs, MazeSettings.defaults().withLayers(1).withSize(size));
  }

  private static Scenario scenario() {
    return Scenario.load(Samples.file("hall.toml"));
  }

  private static void lua(String code) throws IOException {
    Mods.load(text("a.lua", code + "\naddParticle('x', { r = 1, g = 2, b = 3, a = 255 })"));
  }

  private static void fuzzy(int terms, String condition) {
    FuzzyBuilder builder = FuzzyRules.builder().output("y").constant("one", 1).input("x");
    times(terms - 1, i -> builder.term("t" + (i + 1), Membership.ramp(0, 1)));
    builder.rule("if " + condition + " then y is one").build().evaluate(0.5);
  }

  private static void tick(StateMachine<Motion> machine) {
    machine.tick(machine.newStates(1), 0, Motion.at(0, 0, 0), 1);
  }

  private static void tree(String nodes) {
    String xml = "<root><BehaviorTree ID='t'>" + nodes + "</BehaviorTree></root>";
    BehaviourTree<String> tree = BehaviourTree.parse(xml, List.of());
    tree.tick(tree.newStates(1), 0, "agent", 1);
  }

  private static String triangle(int from, int to) {
    return "POLYGON ((%1$s 0, %2$s 0, %2$s 9, %1$s 0))".formatted(from, to);
  }

  private static String gridHeader(int cells) {
    int height = (cells + 16_383) / 16_384;
    return "type octile\nheight " + height + "\nwidth 16384\nmap\n";
  }

  private static String face(int corners) {
    return ring(corners).stream().map(p -> "v " + p.x() + " 0 " + p.z() + "\n").collect(joining())
        + "f "
        + joined(corners, i -> String.valueOf(corners - i), " ");
  }

  private static List<Vec3> ring(int corners) {
    return IntStream.range(0, corners)
        .mapToDouble(i -> 2 * Math.PI * i / corners)
        .mapToObj(angle -> new Vec3(4 + 3 * Math.cos(angle), 0, 5 + 3 * Math.sin(angle)))
        .toList();
  }

  private static String nested(String open, String core, String close, int depth) {
    return open.repeat(depth) + core + close.repeat(depth);
  }

  private static <T> T wrapped(T core, UnaryOperator<T> wrap, int depth) {
    return Stream.iterate(core, wrap).skip(depth).findFirst().orElseThrow();
  }

  private static String joined(int count, IntFunction<String> part, String between) {
    return IntStream.range(0, count).mapToObj(part).collect(joining(between));
  }

  private static void times(int count, IntConsumer deed) {
    IntStream.range(0, count).forEach(deed);
  }

  private static Path text(String name, String text) throws IOException {
    return Files.writeString(Path.of(name), text);
  }

  /** The file is sparse, so it takes no room. */
  private static Path zeros(String name, int megabytes) throws IOException {
    Files.deleteIfExists(Path.of(name));
    try (RandomAccessFile file = new RandomAccessFile(name, "rw")) {
      file.setLength((long) megabytes << 20);
    }
    return Path.of(name);
  }
}
