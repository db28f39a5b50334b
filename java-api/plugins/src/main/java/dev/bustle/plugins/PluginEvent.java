package dev.bustle.plugins;

/**
 * Something that happened to a plugin.
 *
 * @param message a sentence or two for the user, which name the plugin or its file
 */
public record PluginEvent(Kind kind, String message) {
  /** What happened. */
  public enum Kind {
    LOADED,
    RELOADED,
    UNLOADED,
    /** A new version was refused, a system was switched off, or a last step threw. */
    FAULT
  }
}
