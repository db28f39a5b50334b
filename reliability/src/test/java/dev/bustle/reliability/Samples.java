package dev.bustle.reliability;

import static dev.bustle.ai.Behaviour.random;
import static dev.bustle.ai.Behaviour.sequence;
import static dev.bustle.ai.Behaviour.sleep;
import static dev.bustle.ai.Behaviour.succeed;

import dev.bustle.ai.Behaviour;
import dev.bustle.ai.BehaviourTree;
import dev.bustle.ai.Key;
import dev.bustle.ai.MachineState;
import dev.bustle.ai.Motion;
import dev.bustle.ai.StateMachine;
import dev.bustle.ai.Status;
import dev.bustle.ai.TreeState;
import dev.bustle.entities.BufferElement;
import dev.bustle.entities.Entity;
import dev.bustle.entities.SharedComponent;
import dev.bustle.entities.Switchable;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.CrowdSystem;
import dev.bustle.navigation.NavMesh;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSettings;
import dev.bustle.sand.SandSystem;
import dev.bustle.testing.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/** A file in each format, as release 1.0 wrote or read it, and the program that they belong to. */
public final class Samples {
  static final Path FOLDER = Places.projectFile("reliability/src/test/resources/release-1.0");
  static final NavMesh HALL = NavMesh.load(file("hall.navmesh"));
  static final Materials MATERIALS = Mods.load(file("salt.toml"));
  static final Key<Float> RANGE = Key.ofFloat("range");

  static final Behaviour<List<Float>> FIRE =
      Behaviour.action("Fire", (shots, tick) -> Status.of(shots.add(tick.getFloat(RANGE))), RANGE);

  static final StateMachine<Motion> GUARD =
      StateMachine.<Motion>builder("guard")
          .state("watch")
          .after(0.1f, "rest")
          .state("rest")
          .on("alarm", "watch")
          .build();

  static final BehaviourTree<Unit> SENTRY =
      BehaviourTree.of("sentry", sequence(sleep(0.1f), random(sleep(9), sleep(9)), succeed()));

  public enum Mood {
    CALM,
    ANGRY
  }

  public interface Unit extends Switchable {
    int points();

    void points(int points);

    double weight();

    void weight(double weight);

    Mood mood();

    void mood(Mood mood);

    Entity rival();

    void rival(Entity rival);
  }

  public interface Team extends SharedComponent {
    long flag();

    void flag(long flag);
  }

  public interface Item extends BufferElement {
    short kind();

    void kind(short kind);
  }

  /** A world with a crowd, a grid and state machines, and as yet no entities. */
  record Game(World world, Crowd crowd, SandGrid grid) {
    static Game create(JobSystem jobs) {
      return create(jobs, 0.25f);
    }

    static Game create(JobSystem jobs, float sandStep) {
      World world = World.create(jobs);
      Crowd crowd = Crowd.create(jobs, HALL, CrowdSettings.defaults());
      SandGrid grid = SandGrid.create(jobs, 8, 6, MATERIALS, SandSettings.defaults());
      world.register(Unit.class, Team.class, Item.class, MachineState.class, TreeState.class);
      world.addSystem("crowd", CrowdSystem.of(crowd));
      world.addFixedStepGroup("slow", sandStep).addSystem("sand", SandSystem.of(grid));
      world.addSystem("guards", GUARD.system(Motion.class));
      world.addSystem("sentries", SENTRY.system(Unit.class));
      return new Game(world, crowd, grid);
    }
  }

  private Samples() {}

  static Path file(String name) {
    return FOLDER.resolve(name);
  }

  static List<Path> copyTo(Path folder) throws IOException {
    try (Stream<Path> listed = Files.list(FOLDER)) {
      List<Path> files = listed.sorted().toList();
      for (Path file : files) {
        Files.copy(file, folder.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
      }
      return files.stream().map(file -> folder.resolve(file.getFileName())).toList();
    }
  }
}
