package dev.bustle.navigation.level;

import dev.bustle.navigation.LevelException;
import dev.bustle.support.InputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;

/** Hands a file's text to a parser, and puts the file's name on whatever goes wrong. */
public final class InputFiles {
  private static final int MAX_MEGABYTES = 256;

  private InputFiles() {}

  public static <T> T parse(Path file, Function<String, T> parser) {
    try {
      return parser.apply(InputFile.text(file, MAX_MEGABYTES));
    } catch (LevelException e) {
      throw new LevelException(file, e.line().orElse(0), e.problem(), e);
    } catch (IOException e) {
      throw new LevelException(file, 0, String.valueOf(e.getMessage()), e);
    }
  }
}
