package dev.bustle.navigation;

import dev.bustle.support.Messages;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A level or a query file that cannot be used. The message gives the place, cause and remedy. */
public final class LevelException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final @Nullable String file;
  private final int line;
  private final String problem;

  /** Reports a problem, a sentence or two of cause and remedy, that belongs to no one line. */
  public LevelException(String problem) {
    this(null, 0, problem, null);
  }

  /** Reports a problem on a line, counted from 1; 0 means no one line. */
  public LevelException(int line, String problem) {
    this(null, line, problem, null);
  }

  /** Reports a problem on a line of a file, if there is one, and what caused it, if anything. */
  public LevelException(@Nullable Path file, int line, String problem, @Nullable Throwable cause) {
    super(place(file, line) + Messages.tidy(problem), cause);
    this.file = file == null ? null : file.toString();
    this.line = line;
    this.problem = problem;
  }

  /** Returns the file, unless the level came from memory. */
  public Optional<String> file() {
    return Optional.ofNullable(file);
  }

  /** Returns the line, counted from 1, if the problem has one. */
  public OptionalInt line() {
    return line > 0 ? OptionalInt.of(line) : OptionalInt.empty();
  }

  /** Returns the cause and the remedy, without the file and line. */
  public String problem() {
    return problem;
  }

  private static String place(@Nullable Path file, int line) {
    if (file == null) {
      return line > 0 ? "Line " + line + ": " : "";
    }
    return file + (line > 0 ? ", line " + line : "") + ": ";
  }
}
