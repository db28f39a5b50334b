package dev.bustle.viewer.sand;

import dev.bustle.sand.Material;
import dev.bustle.sand.SandGrid;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.camera.FlatCamera;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.Input;
import dev.bustle.viewer.sound.Tone;
import dev.bustle.viewer.ui.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Paints and erases where the pointer is dragged. */
final class Brush {
  private static final int LARGEST = 200;

  private static final Tone POUR = Tone.of(Tone.Wave.NOISE, 1800, 1200, 0.12f).withVolume(0.05f);

  private final Window window;
  private final Action paint;
  private final Action erase;
  private final Action larger;
  private final Action smaller;
  private final Action pick;
  private final Action nextMaterial;
  private final Action lastMaterial;

  /** Where the pointer last was on the screen, which means the same if the grid is replaced. */
  private final Vector2f last = new Vector2f();

  /** The material is kept by name, which outlasts a change of mods. */
  String material = "sand";

  private int radius;

  Brush(Window window, SandGrid grid) {
    this.window = window;
    Input input = window.input();
    paint = input.action("Paint", "MouseLeft");
    erase = input.action("Erase", "MouseRight");
    smaller = input.action("Smaller brush", "[");
    larger = input.action("Larger brush", "]");
    pick = input.action("Take the material under the pointer", "C");
    lastMaterial = input.action("Last material", "Q", "Pad LB");
    nextMaterial = input.action("Next material", "E", "Pad RB");

    radius = Math.min(LARGEST, grid.width() / 80);
  }

  /** Returns whether a stroke begins in this frame. */
  boolean begins() {
    return paint.pressed() || erase.pressed();
  }

  void update(Playground playground, FlatCamera view) {
    Vector2fc pointer = window.input().pointer();
    Vector2f cell = view.toWorld(pointer);
    choose(playground, cell);
    if (begins()) {
      last.set(pointer);
    }
    boolean erasing = erase.held() || erase.released();
    if (erasing || paint.held() || paint.released()) {
      String name = erasing ? Material.AIR.name() : material;
      Vector2f from = view.toWorld(last);
      playground.paint(
          whole(from.x), whole(from.y), whole(cell.x()), whole(cell.y()), radius, name);
      window.speaker().play(POUR);
    }
    last.set(pointer);
  }

  private void choose(Playground playground, Vector2fc cell) {
    int change = Math.max(1, radius / 4);
    radius += (larger.pressed() ? change : 0) - (smaller.pressed() ? change : 0);
    radius = Math.max(0, Math.min(LARGEST, radius));
    if (pick.pressed() && isInside(playground.grid(), cell)) {
      material = playground.grid().get(whole(cell.x()), whole(cell.y())).name();
    }
    List<Material> palette = playground.palette();
    int index =
        chosenIn(palette) + (nextMaterial.pressed() ? 1 : 0) - (lastMaterial.pressed() ? 1 : 0);
    material = palette.get(Math.floorMod(index, palette.size())).name();
  }

  /** Where the chosen material is missing, it is the first after air. */
  private int chosenIn(List<Material> palette) {
    return IntStream.range(0, palette.size())
        .filter(i -> palette.get(i).name().equalsIgnoreCase(material))
        .findFirst()
        .orElse(Math.min(1, palette.size() - 1));
  }

  static boolean isInside(SandGrid grid, Vector2fc cell) {
    return cell.x() >= 0 && cell.y() >= 0 && cell.x() < grid.width() && cell.y() < grid.height();
  }

  private static int whole(float coordinate) {
    return (int) Math.floor(coordinate);
  }

  void drawOutline(FlatCamera view) {
    if (!window.input().isOverPanel() && last.x >= 0) {
      Vector2f cell = view.toWorld(last);
      Vector2f middle = view.toScreen(whole(cell.x) + 0.5f, whole(cell.y) + 0.5f);
      window
          .canvas()
          .ring(middle.x, middle.y, (radius + 0.5f) * view.pointsPerUnit(), 1, 0x90ffffff);
    }
  }

  void palette(Panel panel, List<Material> materials) {
    List<String> names = new ArrayList<>(materials.stream().map(Material::name).toList());
    int[] colours = materials.stream().mapToInt(each -> 0xff000000 | each.color()).toArray();

    names.set(0, "eraser");
    material = materials.get(panel.swatches(names, colours, chosenIn(materials))).name();
    radius = panel.slider("Brush radius", radius, 0, Math.max(40, radius));
  }

  String help() {
    return "Drag to paint   Right drag to erase   %s %s brush"
        .formatted(smaller.key(), larger.key());
  }
}
