package dev.bustle.viewer.ui;

import dev.bustle.entities.Entity;
import dev.bustle.entities.EntityInfo;
import dev.bustle.entities.SystemTime;
import dev.bustle.entities.World;
import dev.bustle.viewer.gl.Colours;
import org.jspecify.annotations.Nullable;

/** Shows a world in a panel: one entity's components, and what each system costs. */
public final class WorldInspector {
  private static final int MOST_FIELDS = 12;

  private WorldInspector() {}

  /** Shows an entity, or a hint if it is null or gone. */
  public static void entity(Panel panel, World world, @Nullable Entity entity, String hint) {
    if (entity == null || !world.isAlive(entity)) {
      panel.note(hint);
      return;
    }
    panel.text(entity.toString());
    EntityInfo info = world.inspect(entity);
    info.descriptions()
        .forEach(
            (label, line) -> {
              panel.text(label, Colours.ACCENT, 0);
              panel.text(line);
            });
    info.components()
        .forEach(
            (component, fields) -> {
              panel.text(component, Colours.ACCENT, 0);
              fields.entrySet().stream()
                  .limit(MOST_FIELDS)
                  .forEach(field -> field(panel, field.getKey(), field.getValue()));
            });
  }

  /**
   * Lists what each system cost in the last update: the longer of its own time and that of its
   * jobs.
   */
  public static void systems(Panel panel, World world) {
    for (SystemTime time : world.systemTimes()) {
      panel.value(
          time.name(), "%.3f ms", (double) Math.max(time.callerNanos(), time.jobNanos()) / 1e6);
    }
  }

  private static void field(Panel panel, String name, Object value) {
    panel.value(
        "  " + name, value instanceof Float || value instanceof Double ? "%.2f" : "%s", value);
  }
}
