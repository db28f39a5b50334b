package dev.bustle.testing;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds what tests need outside their module. */
public final class Places {
  private Places() {}

  public static Path projectFile(String name) {
    return Path.of(requireNonNull(System.getProperty("bustle.root")), name);
  }

  /** Returns a file of the public data, and skips the test where that is absent. */
  public static Path publicData(String name) {
    String folder = System.getProperty("bustle.testData", "");
    Path file = Path.of(folder, name);
    assumeTrue(!folder.isBlank() && Files.exists(file), "BUSTLE_TEST_DATA holds no " + name);
    return file;
  }

  /** Returns a program on the search path, and skips the test where that is absent. */
  public static Path program(String name) {
    Optional<Path> found =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv().getOrDefault("PATH", ""))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(found.isPresent(), name + " is not installed; ./bustle test installs it");
    return found.orElseThrow();
  }
}
