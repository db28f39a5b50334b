package dev.bustle.viewer.sand;

import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.ModFault;
import dev.bustle.sand.Mods;
import dev.bustle.sand.gpu.GpuException;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.ui.Notices;
import dev.bustle.viewer.ui.Panel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Opens, reloads and saves a window's files, and tells the player how that went. */
final class FileDesk {
  private static final float WATCH_SECONDS = 0.4f;

  private interface Task {
    /** Returns the news. */
    String run() throws IOException;
  }

  private final Notices notices;
  private final Playground playground;
  private final Edits edits;
  private final Brush brush;
  private final Action save;
  private final Action load;

  /** The files that may be replaced without asking. */
  private final Set<Path> replaceable = new HashSet<>();

  private List<ModFault> shownFaults = List.of();
  private String name;
  private float sinceWatch;

  FileDesk(Window window, Playground playground, Edits edits, Brush brush) {
    notices = window.notices();
    this.playground = playground;
    this.edits = edits;
    this.brush = brush;
    save = window.input().action("Save", "Ctrl+S");
    load = window.input().action("Load", "Ctrl+O");
    name = playground.usualName();
  }

  void update(float seconds) {
    if (save.pressed()) {
      attempt(this::save);
    }
    if (load.pressed()) {
      attempt(() -> read(named()));
    }
    sinceWatch += seconds;
    if (sinceWatch >= WATCH_SECONDS) {
      sinceWatch = 0;
      playground.editedMods().forEach(this::open);
    }
    showFaults();
  }

  private void showFaults() {
    List<ModFault> faults = playground.grid().faults();
    if (!shownFaults.containsAll(faults)) {
      notices.fail(faults.stream().map(ModFault::toString).collect(Collectors.joining("\n")));
    }
    shownFaults = faults;
  }

  void open(Path file) {
    attempt(() -> read(file));
  }

  private String read(Path file) throws IOException {
    if (Mods.isMod(file)) {
      return readMod(file);
    }
    Edits.Step before = edits.now();
    Optional<String> warning = playground.open(file);
    edits.remember(before);
    return "Loaded " + file.getFileName() + "." + warning.map(text -> " " + text).orElse("");
  }

  private String readMod(Path file) {
    Materials before = playground.grid().materials();
    playground.loadMod(file);
    List<String> added =
        playground.grid().materials().list().stream()
            .map(Material::name)
            .filter(material -> before.find(material).isEmpty())
            .toList();
    if (added.isEmpty()) {
      return "Loaded " + file.getFileName() + ".";
    }
    brush.material = added.get(0);
    return "Loaded " + file.getFileName() + ", which adds " + String.join(", ", added) + ".";
  }

  private String save() throws IOException {
    Path file = named();
    if (replaceable.add(file) && Files.exists(file)) {
      return file + " is already there. Save again to replace it.";
    }
    playground.save(file);
    return "Saved " + file + ".";
  }

  private Path named() {
    return Path.of(name.isBlank() ? playground.usualName() : name.strip());
  }

  private void attempt(Task task) {
    try {
      String news = task.run();
      notices.clearFault();
      notices.say(news);
    } catch (IOException | IllegalArgumentException | GpuException e) {
      notices.fail(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      notices.fail(
          "There is not enough memory for that. Allow more, as in JDK_JAVA_OPTIONS=-Xmx8g.");
    }
  }

  void panel(Panel panel) {
    name = panel.field("File", name);
    int chosen = panel.tabs(List.of("Save", "Load"), -1);
    if (chosen >= 0) {
      attempt(chosen == 0 ? this::save : () -> read(named()));
    }
    panel.note("Or drop a file on the window.");
    playground.mods().forEach(mod -> panel.value("Watching", "%s", mod.getFileName()));
  }
}
