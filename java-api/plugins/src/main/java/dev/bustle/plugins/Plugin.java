package dev.bustle.plugins;

/**
 * A Java plugin. Its jar names this class in {@code META-INF/services/dev.bustle.plugins.Plugin},
 * and has a {@code bustle-plugin.properties}. It is trusted code, with all the rights of the host.
 *
 * <p>A reload makes a new instance in a new class loader, and goes: new {@link #load}, old {@link
 * #stop}, new {@link #start}, old {@link #unload}. So keep state in the world, not in fields. Every
 * step runs on the host's thread.
 */
public interface Plugin {
  /** Says what the plugin adds. The old version still runs, and goes on if this throws. */
  void load(PluginContext context) throws Exception;

  /**
   * Runs once the components and systems are in the world. If it throws, the world is restored and
   * the old version starts again.
   */
  default void start(PluginContext context) throws Exception {}

  /** Undoes what {@link #start} did outside the entities: threads, attachments and own jobs. */
  default void stop(PluginContext context) throws Exception {}

  /** Follows a {@link #load} that returned, before the class loader is closed. */
  default void unload() throws Exception {}
}
