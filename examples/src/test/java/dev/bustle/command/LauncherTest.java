package dev.bustle.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of the launcher with stand-ins for the tools that it calls. */
@EnabledOnOs(OS.LINUX)
@Timeout(30)
class LauncherTest {
  @TempDir Path folder;
  private Path project;
  private Path tools;
  private Path calls;

  @BeforeEach
  void copyTheLauncher() throws IOException {
    project = folder.resolve("my project");
    tools = Files.createDirectory(folder.resolve("tools"));
    calls = Files.createFile(folder.resolve("calls"));
    Files.createDirectories(project.resolve("examples/launcher"));
    Files.createDirectories(project.resolve("examples/src/main"));
    for (String file : List.of("bustle", "examples/launcher/packages.sh")) {
      Files.copy(Outcome.ROOT.resolve(file), project.resolve(file), COPY_ATTRIBUTES);
    }
    tool("javac", "echo javac 17.0.1");
    tool("java", "pwd; printf '%s\\n' \"$@\"");
    tool("apt-get", "echo \"apt-get $*\" >> \"$CALLS\"");
    for (String present : List.of("cmake", "make", "c++")) {
      tool(present, "");
    }
    tool(
        "mvn",
        """
        echo "mvn $*" >> "$CALLS"; echo building; sleep 0.2
        mkdir -p examples/target; touch examples/target/bustle-examples.jar 'a b.jar'
        printf %s "$PWD/a b.jar" > examples/target/classpath.txt
        """);
  }

  private void tool(String name, String script) throws IOException {
    Path file = Files.writeString(tools.resolve(name), "#!/bin/sh\n" + script + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }

  private Process start(String... args) throws IOException {
    List<String> command = new ArrayList<>(List.of("my project/bustle"));
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().clear();
    builder.environment().put("PATH", tools + ":" + System.getenv("PATH"));
    builder.environment().put("CALLS", calls.toString());
    builder.environment().put("BUSTLE_TEST_DATA", "some data");
    builder.environment().put("HOMEBREW_PREFIX", folder.toString());
    return builder.start();
  }

  private static Outcome finish(Process process) throws Exception {
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), out, err);
  }

  @Test
  void argumentsAndTheFolderAreTheCallersAndBuildLogsStayOffStandardOutput() throws Exception {
    Outcome run = finish(start("crowd", "a b.wkt", "*"));
    assertThat(run.out().lines())
        .startsWith(folder.toRealPath().toString())
        .endsWith("crowd", "a b.wkt", "*")
        .doesNotContain("building");
    assertThat(run.err()).contains("building");
  }

  @Test
  void itBuildsOnceForEachStateOfTheSourcesEvenWhenStartedTwiceAtOnce() throws Exception {
    Path source = Files.writeString(project.resolve("examples/src/main/A.java"), "one");
    for (Process process : List.of(start("doctor"), start("doctor"))) {
      assertThat(finish(process).exitCode()).isZero();
    }
    assertThat(Files.readAllLines(calls)).hasSize(1);
    Files.writeString(source, "two");
    finish(start("doctor"));
    Files.delete(source);
    finish(start("doctor"));
    finish(start("doctor"));
    assertThat(Files.readAllLines(calls)).hasSize(3);
  }

  @Test
  void aFailedBuildStartsNothingAndIsTriedAgain() throws Exception {
    tool("mvn", "echo mvn >> \"$CALLS\"; exit 1");
    finish(start("doctor"));
    Outcome run = finish(start("doctor"));
    assertThat(run.exitCode()).isNotZero();
    assertThat(run.out()).isEmpty();
    assertThat(Files.readAllLines(calls)).hasSize(2);
  }

  @Test
  void testPassesItsArgumentsAndTheDataOn() throws Exception {
    finish(start("test", "-Plint"));
    assertThat(calls)
        .content()
        .contains(
            "-Dbustle.testData="
                + folder.toRealPath()
                + "/some data -Dmaven.javadoc.skip verify -Plint");
  }

  @Test
  void missingPackagesAreInstalledOnlyAsRoot() throws Exception {
    tool("c++", "exit 1");
    tool("id", "echo 1000");
    finish(start("test"))
        .assertRefused("sudo apt-get install -y --no-install-recommends libhwy-dev libgtest-dev");
    assertThat(calls).isEmptyFile();
    tool("id", "echo 0");
    assertThat(finish(start("doctor")).err()).contains("apt-get install");
    assertThat(calls).content().contains("install -y --no-install-recommends libhwy-dev\nmvn");
  }
}
