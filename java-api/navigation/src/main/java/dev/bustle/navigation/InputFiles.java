package dev.bustle.navigation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Function;

/** Hands a file's text to a parser, and puts the file's name on whatever goes wrong. */
final class InputFiles {
  private static final int MAX_BYTES = 256 << 20;

  private InputFiles() {}

  static <T> T parse(Path file, Function<String, T> parser) {
    String name = file.toString();
    try {
      return parser.apply(read(file));
    } catch (LevelException e) {
      throw new LevelException(name, e.line().orElse(0), e.problem(), e);
    } catch (NoSuchFileException e) {
      throw new LevelException(name, 0, "There is no such file. Check the path.", e);
    } catch (IOException e) {
      throw new LevelException(
          name, 0, "It cannot be read (" + e + "). Check the path and its permissions.", e);
    }
  }

  private static String read(Path file) throws IOException {
    if (Files.size(file) <= MAX_BYTES) {
      // A pipe has no size, so the read is bounded too.
      try (InputStream in = Files.newInputStream(file)) {
        byte[] bytes = in.readNBytes(MAX_BYTES);
        if (in.read() < 0) {
          return checked(new String(bytes, UTF_8).replace("\uFEFF", ""));
        }
      }
    }
    throw new LevelException("The file is over the limit of 256 MB. Split or simplify it.");
  }

  private static String checked(String text) {
    if (text.indexOf('\0') >= 0) {
      throw new LevelException("The file is not UTF-8 text. Save it as UTF-8.");
    }
    return text;
  }
}
