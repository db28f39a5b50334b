package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits that fail the test rather than hang it. */
final class Threads {
  private Threads() {}

  static void await(CountDownLatch latch) {
    until(() -> latch.getCount() == 0);
  }

  static void meet(CountDownLatch latch) {
    latch.countDown();
    await(latch);
  }

  static void until(BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(30)) {
        throw new AssertionError("Gave up waiting.");
      }
      LockSupport.parkNanos(50_000);
    }
  }

  static void untilCollected(WeakReference<?> reference) {
    until(
        () -> {
          System.gc();
          return reference.refersTo(null);
        });
  }

  /** Runs a source file in a small JVM of its own, and returns what it printed. */
  static List<String> runProgram(Path source) throws IOException, InterruptedException {
    Path output = source.resolveSibling("output.txt");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Xmx48m",
                "-cp",
                "target/classes",
                source.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(process.waitFor(50, TimeUnit.SECONDS)).as("the JVM has ended").isTrue();
      assertThat(process.exitValue()).isZero();
      return Files.readAllLines(output);
    } finally {
      process.destroyForcibly();
    }
  }
}
