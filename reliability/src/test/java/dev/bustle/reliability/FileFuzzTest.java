package dev.bustle.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** A damaged file is refused with its name and a cause, or else it loads and runs. */
class FileFuzzTest {
  private static final int FILES = 150 * Integer.getInteger("bustle.fuzz.times", 1);
  private static final long SEED = Long.getLong("bustle.fuzz.seed", 0);
  private static final String ONLY = System.getProperty("bustle.fuzz.only", "");

  /** The marks of an exception that was passed on and not explained. */
  static final Pattern UNEXPLAINED =
      Pattern.compile("\\w(Exception|Error)\\b|For input string|: null$|^null$");

  @Test
  void noDamageGetsPastALoader(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder)
      throws Exception {
    String counts =
        Child.run(folder, "-XX:+UseSerialGC -ea -Xmx512m", getClass(), folder).succeeded();
    System.out.print(counts);
    assertThat(counts).contains(" ran").doesNotContain(": 0 refused", ", 0 ran");
  }

  public static void main(String[] args) throws IOException {
    Findings findings = new Findings();
    Path folder = Path.of(args[0]);
    for (Format format : Format.ALL) {
      if (Pattern.compile(ONLY).matcher(format.sample()).find()) {
        Samples.copyTo(folder);
        fuzz(format, folder.resolve(format.sample()), findings);
      }
    }
    findings.exit();
  }

  private static void fuzz(Format format, Path file, Findings findings) throws IOException {
    byte[] whole = Files.readAllBytes(file);
    int refused = 0;
    for (int i = 0; i < FILES; i++) {
      long seed = SEED + i;
      Path kept = file.resolveSibling(seed + "-" + format);
      findings.attempt(kept::toString);
      Files.write(file, new Mutator(seed).damage(whole));
      try {
        format.use().of(file);
      } catch (IOException | RuntimeException | Error thrown) {
        refused++;
        String fault = fault(format, thrown);
        if (!fault.isEmpty() && findings.add(fault, thrown)) {
          Files.copy(file, kept);
        }
      }
    }
    System.out.printf("%s: %s refused, %s ran%n", format, refused, FILES - refused);
  }

  private static boolean isFromRestore(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace()).anyMatch(f -> f.getMethodName().equals("restore"));
  }

  private static String fault(Format format, Throwable thrown) {
    String message = String.valueOf(thrown.getMessage());
    if (!format.refusal().isInstance(thrown)) {
      return "that is not the documented exception";
    }
    // A snapshot that is whole and does not fit the world is refused later, with no file at hand.
    if (!message.contains(format.sample()) && !isFromRestore(thrown)) {
      return "the message does not name the file";
    }
    if (message.length() > 2_000) {
      return "the message is too long to read";
    }
    return UNEXPLAINED.matcher(message).find() ? "the message explains nothing" : "";
  }
}
