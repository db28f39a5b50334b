package example;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Walks twenty agents across a room, and says how it ran. */
public final class Walk {
  private Walk() {}

  public static void main(String[] args) throws IOException {
    Path room = Files.writeString(Path.of("room.wkt"), "POLYGON ((0 0, 30 0, 30 30, 0 30, 0 0))");
    try (JobSystem jobs = JobSystem.create()) {
      Crowd crowd = Crowd.create(jobs, NavMesh.load(room), CrowdSettings.defaults());
      for (int i = 0; i < 20; i++) {
        crowd.send(
            crowd.add(new Vec3(2, 0, 5 + i), AgentSettings.defaults()),
            Goal.point(new Vec3(28, 0, 24 - i)));
      }
      for (int tick = 0; tick < 3000 && crowd.walking() > 0; tick++) {
        crowd.step(1 / 30f);
      }
      System.out.printf(
          "%s on the %s path, %d still walking, hash %016x%n",
          crowd.backend().name(),
          Backend.class.getModule().isNamed() ? "module" : "class",
          crowd.walking(),
          crowd.hash());
    }
  }
}
