package dev.bustle.viewer.sand;

import static org.lwjgl.opengl.GL33C.*;

import dev.bustle.sand.Material;
import dev.bustle.sand.Property;
import dev.bustle.sand.Region;
import dev.bustle.sand.SandGrid;
import dev.bustle.viewer.Scene;
import dev.bustle.viewer.Simulation;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.camera.FlatCamera;
import dev.bustle.viewer.camera.FlatSteering;
import dev.bustle.viewer.draw.Lines;
import dev.bustle.viewer.gl.Pass;
import dev.bustle.viewer.gl.Target;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.ui.Panel;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector2f;

/** A sand grid or an automaton to paint on. */
public final class Sandbox implements Scene {

  private static final int AWAKE = 0xb04dff88;

  private final Window window;
  private final Playground playground;
  private final Function<SandGrid, CellTexture> textures;
  private final FlatCamera view;
  private final FlatSteering steering;
  private final GridPainter painter;
  private final Lines outlines = new Lines();
  private final Brush brush;
  private final Edits edits;
  private final FileDesk desk;
  private final Action undo;
  private final Action redo;
  private final Action showAwake;
  private SandGrid shown;
  private CellTexture texture;
  private boolean awakeShown;

  public Sandbox(Window window, Playground playground) {
    this(window, playground, UploadedCells::new);
  }

  /** Draws each grid from the texture that a function gives for it. */
  public Sandbox(Window window, Playground playground, Function<SandGrid, CellTexture> textures) {
    this.window = window;
    this.playground = playground;
    this.textures = textures;
    shown = playground.grid();
    texture = textureOf(shown);
    view = new FlatCamera(window, true);
    painter = new GridPainter(window);
    brush = new Brush(window, shown);
    edits = new Edits(playground);
    desk = new FileDesk(window, playground, edits, brush);
    undo = window.input().action("Undo", "Ctrl+Z");
    redo = window.input().action("Redo", "Ctrl+Y");
    showAwake = window.input().action("Layer: awake chunks", "1");
    steering = new FlatSteering(window, view);
  }

  private CellTexture textureOf(SandGrid grid) {
    int most = glGetInteger(GL_MAX_TEXTURE_SIZE);
    if (Math.max(grid.width(), grid.height()) > most) {
      window
          .notices()
          .fail(
              "This graphics card shows grids of up to "
                  + most
                  + " cells a side. Use a smaller one.");
    }
    return textures.apply(grid);
  }

  @Override
  public Simulation simulation() {
    return playground;
  }

  @Override
  public boolean drop(Path file) {
    desk.open(file);
    return true;
  }

  @Override
  public void update(float seconds) {
    desk.update(seconds);
    if (undo.pressed()) {
      undo();
    }
    if (redo.pressed()) {
      redo();
    }
    awakeShown ^= showAwake.pressed();
    fitGrid();
    steering.update(seconds);
    if (brush.begins()) {
      edits.remember(edits.now());
    }
    brush.update(playground, view);
  }

  private void undo() {
    if (!edits.undo()) {
      window.notices().say("There is nothing to undo.");
    }
  }

  private void redo() {
    if (!edits.redo()) {
      window.notices().say("There is nothing to redo.");
    }
  }

  private void fitGrid() {
    SandGrid grid = playground.grid();
    view.keepClearOf(window.margins());
    view.show(grid.width() / 2f, grid.height() / 2f, grid.width(), grid.height());
  }

  @Override
  public void draw(float alpha) {
    if (!shown.equals(playground.grid())) {
      shown = playground.grid();
      texture.close();
      texture = textureOf(shown);
      fitGrid();
    }
    Target.clear(0xff070910);
    painter.draw(texture.update(), view.camera());
    outlines.clear();
    outline(new Region(0, 0, shown.width(), shown.height()), 0, 0xff35405b);
    if (awakeShown) {
      shown.awakeChunks().forEach(chunk -> outline(chunk, 1, AWAKE));
    }
    outlines.draw(view.camera(), 1, Pass.FLAT);
    brush.drawOutline(view);
  }

  private void outline(Region box, float inset, int colour) {
    float left = box.x() + inset;
    float top = box.y() + inset;
    float right = box.x() + box.width() - inset;
    float bottom = box.y() + box.height() - inset;
    outlines.add(left, top, 0, right, top, 0, colour);
    outlines.add(left, bottom, 0, right, bottom, 0, colour);
    outlines.add(left, top, 0, left, bottom, 0, colour);
    outlines.add(right, top, 0, right, bottom, 0, colour);
  }

  long uploadedCells() {
    return texture.uploadedCells();
  }

  @Override
  public String help() {
    return brush.help() + "   " + steering.help() + "   " + undo.key() + " undo";
  }

  @Override
  public void panel(Panel panel) {
    brush.palette(panel, playground.palette());
    switch (panel.tabs(List.of("Undo", "Redo", "Clear"), -1)) {
      case 0 -> undo();
      case 1 -> redo();
      case 2 -> {
        edits.remember(edits.now());
        playground.clear();
      }
      default -> {}
    }
    awakeShown = panel.checkbox("Awake chunks", awakeShown);
    if (panel.section("Files")) {
      desk.panel(panel);
    }
  }

  @Override
  public void inspect(Panel panel) {
    SandGrid grid = playground.grid();
    panel.value("Grid", "%,d x %,d", grid.width(), grid.height());
    panel.value("Uploaded", "%.1f%% of it", 100.0 * uploadedCells() / grid.width() / grid.height());
    Vector2f cell = view.toWorld(window.input().pointer());
    if (window.input().isOverPanel() || !Brush.isInside(grid, cell)) {
      panel.note("Point at a cell to see its state.");
      return;
    }
    int x = (int) cell.x;
    int y = (int) cell.y;
    Material material = grid.get(x, y);
    panel.value("Cell " + x + ", " + y, "%s", material.name());
    panel.value("Movement", "%s", Panel.label(material.movement()));
    panel.value("Density", "%.1f", material.density());
    for (Property property : grid.properties()) {
      panel.value(Panel.label(property), "%d", grid.property(x, y, property));
    }
  }
}
