package dev.bustle.mazes.file;

import java.io.IOException;
import java.nio.file.Path;

/** Words what is wrong with a saved maze. */
record Damage(Path file) {
  IOException at(int line, String problem) {
    return refusal(line, problem + ". Correct it, or save the maze again.");
  }

  IOException refusal(int line, String message) {
    return new IOException(file + ", line " + line + ": " + message);
  }
}
