package dev.bustle.benchmarks.crowd;

import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.Vec3;
import dev.bustle.scenarios.Scenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Events that make a crowd plan, and the ticks that follow, timed one by one on one thread. Each
 * iteration is one event, with other goals or another wall than the last.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
public class Upheavals {
  private static final int GOALS = 64;
  private static final double WALL_LENGTH = 20;
  private static final int SETTLING_TICKS = 30;
  private static final int STEADY_TICKS = 200;

  /** Planning is over by then, spots and lanes included, so the ticks after give the median. */
  private static final int DISTURBED_TICKS = 90;

  private static final int REHEARSED_WALLS = 40;

  private final Random random = new Random(1);
  private JobSystem jobs;
  private Scenario main;
  private Scenario loners;
  private Crowd crowd;

  /** One event's figures. JMH adds them up, so the square is there to give the spread. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Outcome {
    public double events;
    public double spike;
    public double spikeSquared;
    public double worst;
    public double calls;
    public double ticksToPlan;
    public double medianMillis;

    @Setup(Level.Iteration)
    public void clear() {
      events = 0;
    }

    /** Takes times in nanoseconds, and keeps them as multiples of the median. */
    void note(long spikeTime, long[] ticks, long callTime, long median) {
      events = 1;
      spike = (double) spikeTime / median;
      spikeSquared = spike * spike;
      worst = (double) percentile(ticks, 100) / median;
      calls = (double) callTime / median;
      medianMillis = median / 1e6;
    }
  }

  @Setup
  public void start() {
    jobs = JobSystem.create(1);
    main = Scene.MAIN.scenario();
    loners = Scenario.onLevel(main.mesh(), 20_000);
    crowd = settled(main);
    Random rehearsal = new Random(2);
    // One event runs the editor only once, which is far too little for HotSpot to compile it.
    Crowd few = settled(loners);
    for (int i = 0; i < REHEARSED_WALLS; i++) {
      few.add(wallAmong(few, rehearsal));
      time(few, 6);
    }
  }

  @TearDown
  public void stop() {
    jobs.close();
  }

  /** Nothing happens but walking and arriving. */
  @Benchmark
  public void steady(Outcome outcome) {
    long[] ticks = time(crowd, STEADY_TICKS, outcome);
    outcome.note(percentile(ticks, 99), ticks, 0, percentile(ticks, 50));
  }

  /** Every agent is sent to a random one of 64 squares, with a square metre for each. */
  @Benchmark
  public void regroup(Outcome outcome) {
    List<Agent> agents = crowd.agents();
    double half = Math.sqrt((double) agents.size() / GOALS) / 2;
    List<List<Agent>> parties = Stream.<List<Agent>>generate(ArrayList::new).limit(GOALS).toList();
    agents.forEach(agent -> parties.get(random.nextInt(GOALS)).add(agent));
    List<Goal> goals = new ArrayList<>();
    while (goals.size() < GOALS) {
      Vec3 centre = somewhere(crowd, agents, random);
      goals.add(Goal.rectangle(offset(centre, -half, -half), offset(centre, half, half)));
    }
    long calls = System.nanoTime();
    for (int i = 0; i < GOALS; i++) {
      crowd.send(parties.get(i), goals.get(i));
    }
    calls = System.nanoTime() - calls;
    long[] ticks = time(crowd, DISTURBED_TICKS, outcome);
    outcome.note(percentile(ticks, 100), ticks, calls, percentile(time(crowd, 31), 50));
  }

  /** Each of a new crowd is sent to where some other one stands. */
  @Benchmark
  public void ownGoals(Outcome outcome) {
    Crowd own = settled(loners);
    List<Agent> agents = own.agents();
    List<Goal> goals = new ArrayList<>();
    agents.forEach(agent -> goals.add(Goal.point(own.position(agent))));
    Collections.shuffle(goals, random);
    long calls = System.nanoTime();
    for (int i = 0; i < agents.size(); i++) {
      own.send(agents.get(i), goals.get(i));
    }
    calls = System.nanoTime() - calls;
    long[] ticks = time(own, 300, outcome);
    outcome.note(percentile(ticks, 99), ticks, calls, percentile(time(own, 101), 50));
  }

  /** A wall goes up across someone's way, and the time to place it counts towards the next tick. */
  @Benchmark
  public void wall(Outcome outcome) {
    Obstacle wall = wallAmong(crowd, random);
    long calls = System.nanoTime();
    crowd.add(wall);
    calls = System.nanoTime() - calls;
    long[] ticks = time(crowd, DISTURBED_TICKS / 2, outcome);
    ticks[0] += calls;
    outcome.note(percentile(ticks, 100), ticks, calls, percentile(time(crowd, 31), 50));
  }

  private Crowd settled(Scenario scenario) {
    Crowd started = scenario.start(jobs, 0).crowd();
    time(started, SETTLING_TICKS);
    return started;
  }

  private static Obstacle wallAmong(Crowd in, Random random) {
    Vec3 centre = somewhere(in, in.agents(), random);
    double angle = random.nextDouble() * Math.PI;
    double dx = Math.cos(angle) * WALL_LENGTH / 2;
    double dz = Math.sin(angle) * WALL_LENGTH / 2;
    return new Obstacle(Footprint.wall(offset(centre, -dx, -dz), offset(centre, dx, dz), 0.5));
  }

  private static Vec3 somewhere(Crowd in, List<Agent> agents, Random random) {
    return in.position(agents.get(random.nextInt(agents.size())));
  }

  /** Times at least so many ticks, and on until nobody waits for a route. */
  private static long[] time(Crowd timed, int least, Outcome outcome) {
    List<Long> ticks = new ArrayList<>();
    outcome.ticksToPlan = 0;
    while (ticks.size() < least || timed.waiting() > 0) {
      outcome.ticksToPlan += timed.waiting() > 0 ? 1 : 0;
      ticks.add(time(timed, 1)[0]);
    }
    return ticks.stream().mapToLong(Long::longValue).toArray();
  }

  private static long[] time(Crowd timed, int count) {
    long[] ticks = new long[count];
    for (int tick = 0; tick < count; tick++) {
      long start = System.nanoTime();
      timed.step(Scene.DT);
      ticks[tick] = System.nanoTime() - start;
    }
    return ticks;
  }

  private static long percentile(long[] times, int percent) {
    long[] sorted = times.clone();
    Arrays.sort(sorted);
    return sorted[(sorted.length * percent + 99) / 100 - 1];
  }

  private static Vec3 offset(Vec3 point, double dx, double dz) {
    return new Vec3(point.x() + dx, point.y(), point.z() + dz);
  }
}
