package dev.bustle.viewer.ui;

import dev.bustle.viewer.Window;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.Input;
import dev.bustle.viewer.sound.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** A game's menu, for the keyboard, the mouse and gamepads. */
public final class Menu {
  private static final float WIDTH = 400;
  private static final float SIDE = 40;
  private static final Tone MOVE = Tone.of(Tone.Wave.SINE, 520, 520, 0.05f).withVolume(0.3f);
  private static final Tone CHOOSE = Tone.of(Tone.Wave.TRIANGLE, 520, 880, 0.12f).withVolume(0.4f);

  /** A line of the menu. It is changed by -1 or 1. */
  private record Item(String label, String note, Supplier<String> value, IntConsumer change) {}

  private final Window window;
  private final String title;
  private final List<Item> items = new ArrayList<>();
  private final Action up;
  private final Action down;
  private final Action left;
  private final Action right;
  private final Action choose;
  private final Action click;
  private Supplier<String> subtitle = () -> "";
  private boolean atLeft;
  private int selected;

  public Menu(Window window, String title) {
    this.window = window;
    this.title = title;
    Input input = window.input();
    up = input.action("Menu up", "Up", "W", "Pad Up", "Pad LeftY-");
    down = input.action("Menu down", "Down", "S", "Pad Down", "Pad LeftY+");
    left = input.action("Menu left", "Left", "A", "Pad Left", "Pad LeftX-");
    right = input.action("Menu right", "Right", "D", "Pad Right", "Pad LeftX+");
    choose = input.action("Menu choose", "Enter", "Pad A");
    click = input.action("Menu click", "MouseLeft");
  }

  public Menu subtitle(Supplier<String> subtitle) {
    this.subtitle = subtitle;
    return this;
  }

  /** Moves it to the left edge, and leaves the rest of the scene undimmed. */
  public Menu atLeft() {
    atLeft = true;
    return this;
  }

  public Menu item(String label, Runnable action) {
    return item(label, "", action);
  }

  /** Adds a line with a note at its right. */
  public Menu item(String label, String note, Runnable action) {
    items.add(new Item(label, note, () -> "", step -> action.run()));
    return this;
  }

  /** Returns the line that is lit, counted from 0. */
  public int selected() {
    return selected;
  }

  public void select(int line) {
    selected = line;
  }

  /** Adds a line that cycles through values. */
  public <T> Menu choice(String label, List<T> values, Supplier<T> current, Consumer<T> change) {
    IntConsumer cycle =
        step ->
            change.accept(
                values.get(Math.floorMod(values.indexOf(current.get()) + step, values.size())));
    items.add(new Item(label, "", () -> String.valueOf(current.get()), cycle));
    return this;
  }

  /** Obeys this frame's input and draws. Call it once a frame, for one menu. */
  public void show() {
    float row = Math.min(44, (window.height() - 190) / Math.max(1, items.size()));
    float top = (window.height() - row * items.size()) / 2 + 44;
    float x = atLeft ? SIDE : (window.width() - WIDTH) / 2;
    float veil = atLeft ? WIDTH + 2 * SIDE : window.width();
    Canvas canvas = window.canvas();
    canvas.gradient(0, 0, veil, window.height(), 0x700a0d16, 0xc00a0d16);
    canvas.centred(
        title,
        veil / 2,
        top - 84,
        canvas.sizeToFit(title, Canvas.LARGE, veil - SIDE),
        Colours.TEXT);
    String line = subtitle.get();
    canvas.centred(
        line, veil / 2, top - 32, canvas.sizeToFit(line, 20, veil - SIDE), Colours.DIM_TEXT);
    for (int i = 0; i < items.size(); i++) {
      draw(items.get(i), i == selected, x, top + i * row, row);
    }
    if (!items.isEmpty()) {
      obey(x, top, row);
    }
  }

  private void draw(Item item, boolean isSelected, float x, float y, float row) {
    Canvas canvas = window.canvas();
    float size = Math.min(22, row * 0.6f);
    float height = row * 0.88f;
    canvas.box(x, y, WIDTH, height, 8, isSelected ? Theme.CHOSEN : 0xd01b2233);
    String value = item.value().get();
    if (!item.note().isEmpty()) {
      float noteSize = Math.min(Canvas.SMALL, size);
      float noteX = x + WIDTH - 16 - canvas.widthOf(item.note(), noteSize);
      canvas.text(item.label(), x + 16, y + (height - size) / 2, size, Colours.TEXT);
      canvas.text(
          item.note(),
          noteX,
          y + (height - noteSize) / 2,
          noteSize,
          isSelected ? Colours.TEXT : Colours.DIM_TEXT);
    } else if (value.isEmpty()) {
      canvas.centred(item.label(), x + WIDTH / 2, y + height / 2, size, Colours.TEXT);
    } else {
      canvas.text(item.label(), x + 16, y + (height - size) / 2, size, Colours.TEXT);
      canvas.centred("<", x + WIDTH * 0.47f, y + height / 2, size, Colours.DIM_TEXT);
      canvas.centred(value, x + WIDTH * 0.71f, y + height / 2, size, Colours.TEXT);
      canvas.centred(">", x + WIDTH * 0.95f, y + height / 2, size, Colours.DIM_TEXT);
    }
  }

  private void obey(float x, float top, float row) {
    Input input = window.input();
    float across = (input.pointer().x() - x) / WIDTH;
    int under = (int) Math.floor((input.pointer().y() - top) / row);
    boolean pointedAt = across >= 0 && across <= 1 && under >= 0 && under < items.size();
    int before = selected;
    if (pointedAt && (click.pressed() || input.movement().lengthSquared() > 0)) {
      selected = under;
    }
    selected = Math.floorMod(selected + presses(up, down), items.size());
    if (selected != before) {
      window.speaker().play(MOVE);
    }
    Item item = items.get(selected);
    int step = item.value().get().isEmpty() ? 0 : presses(left, right);
    if (choose.pressed() || (pointedAt && click.pressed())) {
      step = click.pressed() && across > 0.4f && across < 0.6f ? -1 : 1;
    }
    if (step != 0) {
      window.speaker().play(CHOOSE);
      item.change().accept(step);
    }
  }

  private static int presses(Action back, Action forward) {
    return (forward.pressed() ? 1 : 0) - (back.pressed() ? 1 : 0);
  }
}
