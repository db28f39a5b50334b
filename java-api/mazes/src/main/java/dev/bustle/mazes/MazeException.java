package dev.bustle.mazes;

/** A maze that cannot be made, read or meshed. The message gives the cause and the remedy. */
public final class MazeException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  MazeException(String message) {
    super(message);
  }

  MazeException(String message, Throwable cause) {
    super(message, cause);
  }
}
