package dev.bustle.ai.common;

import dev.bustle.ai.AiFileException;
import dev.bustle.support.InputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Where something was defined: a line of a file, or the user's own code. */
public record Place(String file, int line) {
  public static final Place CODE = new Place("", 0);
  public static final Place TEXT = new Place("text", 0);
  public static final int MAX_MEGABYTES = 4;

  private static final int LONGEST_QUOTE = 60;

  public static Place of(Path file) {
    return new Place(file.toString(), 0);
  }

  public static String read(Path file) {
    try {
      return InputFile.text(file, MAX_MEGABYTES);
    } catch (IOException e) {
      throw new AiFileException(file.toString(), 0, String.valueOf(e.getMessage()), e);
    }
  }

  /** Returns the user's text in quotes, on one line and of bounded length. */
  public static String quote(String text) {
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return '"' + shown.replaceAll("\\p{Cntrl}", " ") + '"';
  }

  public Place atLine(int line) {
    return new Place(file, line);
  }

  public IllegalArgumentException fault(String problem) {
    return file.isEmpty()
        ? new IllegalArgumentException(problem)
        : new AiFileException(file, line, problem, null);
  }

  /** Runs a step that checks its arguments, and gives its refusal this place. */
  public <T> T checking(Supplier<T> step) {
    try {
      return step.get();
    } catch (AiFileException e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw fault(String.valueOf(e.getMessage()));
    }
  }
}
