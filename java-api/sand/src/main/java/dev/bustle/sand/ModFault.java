package dev.bustle.sand;

/**
 * Why a mod was stopped while a grid ran. See {@link SandGrid#faults()}.
 *
 * @param file the mod's file, as it was given
 * @param line counted from 1
 * @param tick how many ticks had run before the one in which it failed
 * @param problem the cause, and a remedy if one is known
 */
public record ModFault(String file, int line, long tick, String problem) {
  /** The problem may quote a stranger's mod, so control characters become spaces. */
  public ModFault {
    problem = problem.replaceAll("\\p{Cc}", " ");
  }

  /** Returns the message to show. */
  @Override
  public String toString() {
    return "%s, line %s: %s The mod was stopped in tick %s.".formatted(file, line, problem, tick);
  }
}
