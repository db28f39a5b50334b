import dev.bustle.jobs.JobSystem;
import dev.bustle.scenarios.Recorder;
import dev.bustle.scenarios.Scenario;
import dev.bustle.scenarios.ScenarioRun;
import java.io.IOException;
import java.nio.file.Path;

/** Runs a scenario and draws it: ./bustle run Evacuate.java SCENARIO.toml */
public class Evacuate {
  public static void main(String[] args) throws IOException {
    Scenario scenario = Scenario.load(Path.of(args[0])).with("group.0.speed=1.5");
    try (JobSystem jobs = JobSystem.create()) {
      ScenarioRun run = scenario.start(jobs, 7);
      try (Recorder picture = Recorder.picture(run, Path.of("evacuate.png"))) {
        while (!run.isFinished()) {
          run.step();
          picture.record();
        }
        picture.save();
      }
      System.out.printf("%d arrived in %.1f s%n", run.arrived(), run.time());
    }
  }
}
