package dev.bustle.plugins.host;

import dev.bustle.plugins.PluginException;
import dev.bustle.plugins.files.Descriptor;
import dev.bustle.plugins.files.PluginFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts plugins after those that they need, and otherwise leaves their order. */
final class LoadOrder {
  private final Map<String, PluginFile> byId;
  private final Map<String, PluginFile> sorted = new LinkedHashMap<>();
  private final List<String> trail = new ArrayList<>();

  private LoadOrder(Map<String, PluginFile> byId) {
    this.byId = byId;
  }

  static List<PluginFile> of(Map<String, PluginFile> byId) {
    LoadOrder order = new LoadOrder(byId);
    byId.values().forEach(order::visit);
    return List.copyOf(order.sorted.values());
  }

  private void visit(PluginFile file) {
    Descriptor plugin = file.descriptor();
    if (sorted.containsKey(plugin.id())) {
      return;
    }
    if (trail.contains(plugin.id())) {
      String cycle =
          String.join(" needs ", trail.subList(trail.indexOf(plugin.id()), trail.size()));
      throw new PluginException(
          file.path(),
          "%s needs %s. Move what they share into a plugin of its own."
              .formatted(cycle, plugin.id()));
    }
    trail.add(plugin.id());
    plugin
        .needs()
        .forEach(
            (id, versions) -> {
              PluginFile needed = byId.get(id);
              if (needed == null) {
                throw new PluginException(
                    file.path(),
                    "%s needs the plugin \"%s\", which would not be loaded. Load both."
                        .formatted(plugin, id));
              }
              if (!versions.accepts(needed.descriptor().version())) {
                throw new PluginException(
                    file.path(),
                    "%s needs %s %s, but %s is %s. Load versions that fit."
                        .formatted(plugin, id, versions, needed.path(), needed.descriptor()));
              }
              visit(needed);
            });
    trail.remove(plugin.id());
    sorted.put(plugin.id(), file);
  }
}
