package dev.bustle.ai;

import dev.bustle.support.Messages;
import org.jspecify.annotations.Nullable;

/** A file of rules or trees that cannot be used. The message gives the place, cause and remedy. */
public final class AiFileException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Reports a problem on a line, counted from 1; 0 means no one line. */
  public AiFileException(String file, int line, String problem, @Nullable Throwable cause) {
    super(file + (line > 0 ? ", line " + line : "") + ": " + Messages.tidy(problem), cause);
  }
}
