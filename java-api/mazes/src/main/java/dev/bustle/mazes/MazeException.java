package dev.bustle.mazes;

import dev.bustle.support.Messages;

/** A maze that cannot be made, read or meshed. The message gives the cause and the remedy. */
public final class MazeException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  MazeException(String message) {
    super(Messages.tidy(message));
  }

  MazeException(String message, Throwable cause) {
    super(Messages.tidy(message), cause);
  }
}
