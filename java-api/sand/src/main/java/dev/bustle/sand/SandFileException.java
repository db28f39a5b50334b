package dev.bustle.sand;

import dev.bustle.support.Messages;

/** A mod, scene or pattern cannot be used. The message gives the place, the cause and a remedy. */
public final class SandFileException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Blames a whole file. */
  public SandFileException(String file, String problem) {
    super(Messages.tidy(file + ": " + problem).replace('\n', ' '));
  }

  /** Blames a line of a file, counted from 1. */
  public SandFileException(String file, int line, String problem) {
    this(file + ", line " + line, problem);
  }
}
