package dev.bustle.scenarios;

import dev.bustle.support.Messages;

/**
 * A scenario that cannot be read or started. The message gives the place, the cause and the fix.
 */
public final class ScenarioException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  ScenarioException(String place, String problem) {
    super(Messages.tidy(place + ": " + problem));
  }
}
