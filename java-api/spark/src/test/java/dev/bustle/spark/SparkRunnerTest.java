package dev.bustle.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.scenarios.Scenario;
import dev.bustle.studies.Sweep;
import dev.bustle.testing.Places;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar on two executors in JVMs of their own, which have no Bustle but that jar. */
@Timeout(300)
class SparkRunnerTest {
  private static final Path BUILT = Places.projectFile("java-api/spark/target/home");
  private static final String JAR = BUILT.resolve("bustle-sweep.jar").toString();
  private static final String CLUSTER = "local-cluster[2,1,1024]";
  private static final String LEVELS = "level=open.wkt,pillar.wkt";

  @TempDir Path folder;
  private Process driver;

  @AfterEach
  void endWhatIsLeft() {
    driver.descendants().forEach(ProcessHandle::destroyForcibly);
    driver.destroyForcibly();
  }

  @Test
  void sparkSubmitWritesTheSameBytesAsThisMachine() throws Exception {
    Path expected = sweepHere(3);
    start(3, "org.apache.spark.deploy.SparkSubmit", "--master", CLUSTER, JAR);
    assertThat(driver.waitFor()).as(log()).isZero();
    assertThat(folder.resolve("spark.csv")).hasSameBinaryContentAs(expected);
  }

  @Test
  void anExecutorLostPartWayChangesNothing() throws Exception {
    Path expected = sweepHere(40);
    start(40, "-Dspark.master=" + CLUSTER, "dev.bustle.command.Bustle");
    while (driver.isAlive()
        && !(log().contains("(executor 0) (") && log().contains("(executor 1) ("))) {
      Thread.sleep(20);
    }
    // The levels must have travelled with the job: the executor's successor cannot read them.
    Files.delete(folder.resolve("open.wkt"));
    Files.delete(folder.resolve("pillar.wkt"));
    List<ProcessHandle> executors = driver.children().toList();
    assertThat(executors).as(log()).hasSize(2);
    executors.get(0).destroyForcibly();

    assertThat(driver.waitFor()).as(log()).isZero();
    // The words for the lost task depend on whether the worker or the connection tells of it first.
    assertThat(log()).containsAnyOf("ExecutorLostFailure", "while it was being computed");
    assertThat(folder.resolve("spark.csv")).hasSameBinaryContentAs(expected);
  }

  private Path sweepHere(int seeds) throws IOException, InterruptedException {
    String room = "POLYGON ((0 0, 30 0, 30 10, 0 10, 0 0)";
    Files.writeString(folder.resolve("open.wkt"), room + ")");
    Files.writeString(folder.resolve("pillar.wkt"), room + ", (14 2, 16 2, 16 8, 14 8, 14 2))");
    Path scenario =
        Files.writeString(
            folder.resolve("room.toml"),
            "level='open.wkt'\ngroup=[{count=60, start=[1,1,9,9], goal=[24,0,30,10]}]");
    Path csv = folder.resolve("here.csv");
    Sweep.of(Scenario.load(scenario)).vary(LEVELS).withSeeds(seeds).run(csv);
    return csv;
  }

  private void start(int seeds, String... entry) throws IOException {
    Path home = Files.createDirectory(folder.resolve("spark"));
    Files.createSymbolicLink(home.resolve("jars"), BUILT.resolve("jars"));
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("@" + Places.projectFile("examples/launcher/spark.args"));
    command.add("-XX:TieredStopAtLevel=1");
    command.add("-Dspark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1");
    command.addAll(List.of("-cp", home + "/jars/*" + File.pathSeparator + JAR));
    command.addAll(List.of(entry));
    command.addAll(List.of("sweep", "room.toml", "--vary", LEVELS, "--seeds", "" + seeds));
    command.addAll(List.of("--backend", "native", "--out", "spark.csv"));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("SPARK_HOME", home.toString());
    builder.environment().put("SPARK_SCALA_VERSION", "2.13");
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    driver =
        builder.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile()).start();
  }

  private String log() throws IOException {
    return Files.readString(folder.resolve("log"));
  }
}
