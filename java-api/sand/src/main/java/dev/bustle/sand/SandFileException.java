package dev.bustle.sand;

/** A mod, scene or pattern cannot be used. The message gives the place, the cause and a remedy. */
public final class SandFileException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Blames a whole file. */
  public SandFileException(String file, String problem) {
    // The problem may quote a stranger's file, which must not steer a terminal.
    super((file + ": " + problem).replaceAll("\\p{Cc}", " "));
  }

  /** Blames a line of a file, counted from 1. */
  public SandFileException(String file, int line, String problem) {
    this(file + ", line " + line, problem);
  }
}
