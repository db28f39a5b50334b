package dev.bustle.navigation;


import dev.bustle.support.InputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;

/** Hands a file's text to a parser, and puts the file's name on whatever goes wrong. */
final class InputFiles {
  private static final int MAX_MEGABYTES = 256;

  private InputFiles() {}

  static <T> T parse(Path file, Function<String, T> parser) {
    String name = file.toString();
    try {
      return parser.apply(InputFile.text(file, MAX_MEGABYTES));
    } catch (LevelException e) {
      throw new LevelException(name, e.line().orElse(0), e.problem(), e);
    } catch (IOException e) {
      throw new LevelException(name, 0, String.valueOf(e.getMessage()), e);
    }
  }
}
