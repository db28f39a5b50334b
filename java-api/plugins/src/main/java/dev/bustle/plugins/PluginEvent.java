package dev.bustle.plugins;

/**
 * Something that happened to a plugin.
 *
 * @param message a sentence or two for the user, which name the plugin or its file
 */
public record PluginEvent(Kind kind, String message) {
  /** What happened. */
  public enum Kind {
    /** It runs for the first time. */
    LOADED,
    /** A new version has taken over. */
    RELOADED,
    /** It has stopped. */
    UNLOADED,
    /** A new version was refused, a system was switched off, or a last step threw. */
    FAULT
  }
}
