package dev.bustle.ai;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A file of rules or trees that cannot be used. The message gives the place, cause and remedy. */
public final class AiFileException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String file;
  private final int line;
  private final String problem;

  /** Reports a problem on a line, counted from 1; 0 means no one line. */
  public AiFileException(String file, int line, String problem, @Nullable Throwable cause) {
    super(file + (line > 0 ? ", line " + line : "") + ": " + problem, cause);
    this.file = file;
    this.line = line;
    this.problem = problem;
  }

  /** Returns the file, or "text" for what was parsed from memory. */
  public String file() {
    return file;
  }

  /** Returns the line, counted from 1, if the problem has one. */
  public OptionalInt line() {
    return line > 0 ? OptionalInt.of(line) : OptionalInt.empty();
  }

  /** Returns the cause and the remedy, without the file and line. */
  public String problem() {
    return problem;
  }
}
