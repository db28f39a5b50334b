package dev.bustle.plugins;

import java.nio.file.Path;
import java.util.List;

/**
 * A running plugin, and the names of what it adds.
 *
 * @param systems none where the host has no world
 * @param materials none where the host takes no materials
 */
public record PluginStatus(
    String id,
    String version,
    Path file,
    List<String> kernels,
    List<String> systems,
    List<String> materials) {}
