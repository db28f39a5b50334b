package dev.bustle.plugins;

import dev.bustle.support.Messages;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A plugin was refused. The message names its file, the cause and the remedy. */
public final class PluginException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Reports a problem with a file. */
  public PluginException(Path file, String problem, @Nullable Throwable cause) {
    super(file + ": " + Messages.tidy(problem), cause);
  }

  /** Reports a problem that has no exception behind it. */
  public PluginException(Path file, String problem) {
    this(file, problem, null);
  }
}
