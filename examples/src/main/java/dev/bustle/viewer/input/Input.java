package dev.bustle.viewer.input;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** A window's actions and pointer, as they stand in this frame. What a panel takes is left out. */
public final class Input {
  private static final List<String> CTRL_KEYS =
      List.of("LeftCtrl", "RightCtrl", "LeftSuper", "RightSuper");

  private final Map<String, Action> actions = new LinkedHashMap<>();
  private final Deque<Event> queue = new ArrayDeque<>();
  private final Set<String> down = new HashSet<>();
  private final List<Path> dropped = new ArrayList<>();
  private final Vector2f pointer = new Vector2f(-1, -1);
  private final Vector2f movement = new Vector2f();
  private Map<String, List<String>> rebound = new TreeMap<>();
  private Runnable onRebound = () -> {};
  private @Nullable Action rebinding;
  private float wheel;
  private boolean overPanel;

  /**
   * Declares an action with its default {@link Controls}, or returns the one of that name. The
   * player can rebind it.
   */
  public Action action(String name, String... controls) {
    return actions.computeIfAbsent(
        name,
        unused -> {
          Action action = new Action(name, Stream.of(controls).map(Controls::checked).toList());
          action.bind(rebound.getOrDefault(name, action.defaults()));
          return action;
        });
  }

  public Collection<Action> actions() {
    return Collections.unmodifiableCollection(actions.values());
  }

  /** Returns the pointer's place, in points from the top left. */
  public Vector2fc pointer() {
    return pointer;
  }

  /** Returns how far the pointer moved in this frame. */
  public Vector2fc movement() {
    return movement;
  }

  /** Returns the notches that the wheel turned in this frame, away from the player. */
  public float wheel() {
    return wheel;
  }

  public boolean isOverPanel() {
    return overPanel;
  }

  public List<Path> dropped() {
    return List.copyOf(dropped);
  }

  public void post(Event event) {
    queue.add(event);
  }

  public boolean hasEvents() {
    return !queue.isEmpty();
  }

  /**
   * Takes one frame's events. A click ends them, and so does a key's second press, so that even a
   * slow frame sees each press, and each click where it was made.
   */
  public List<Event> takeEvents() {
    List<Event> events = new ArrayList<>();
    while (!queue.isEmpty()) {
      Event event = queue.peek();
      if (event instanceof Event.Control key && key.value() == 1 && events.contains(key)) {
        break;
      }
      events.add(queue.remove());
      if (event instanceof Event.Control click && Controls.MOUSE.contains(click.name())) {
        break;
      }
    }
    return events;
  }

  /** Starts a frame with its events. */
  public void apply(List<Event> events, boolean panelHasMouse, boolean panelHasKeys) {
    actions.values().forEach(Action::beginFrame);
    dropped.clear();
    movement.zero();
    wheel = 0;
    overPanel = panelHasMouse;
    for (Event event : events) {
      if (event instanceof Event.Control control) {
        boolean taken = Controls.MOUSE.contains(control.name()) ? panelHasMouse : panelHasKeys;
        change(control.name(), control.value(), taken);
      } else if (event instanceof Event.Move move) {
        movement.add(move.x() - pointer.x, move.y() - pointer.y);
        pointer.set(move.x(), move.y());
      } else if (event instanceof Event.Wheel turn && !panelHasMouse) {
        wheel += turn.notches();
      } else if (event instanceof Event.Drop drop) {
        dropped.add(drop.file());
      }
    }
  }

  private void change(String control, float value, boolean taken) {
    boolean isPress = value >= 0.5f && down.add(control);
    if (value < 0.5f) {
      down.remove(control);
    }
    String chord = Controls.CTRL + control;
    if (value == 0) {
      set(control, 0);
      set(chord, 0);
    } else if (taken) {
      return;
    } else if (rebinding != null) {
      if (isPress) {
        finishRebinding(rebinding, control);
      }
    } else {
      boolean isChord =
          CTRL_KEYS.stream().anyMatch(down::contains)
              && actions.values().stream().anyMatch(action -> action.controls().contains(chord));
      set(isChord ? chord : control, value);
    }
  }

  private void set(String control, float value) {
    actions.values().forEach(action -> action.set(control, value));
  }

  /** Binds the next control that is pressed to an action; null cancels that. */
  public void rebind(@Nullable Action action) {
    rebinding = action;
  }

  public boolean isRebinding(Action action) {
    return action.equals(rebinding);
  }

  /** A key takes the place of the action's keys, and a gamepad's control of those on gamepads. */
  private void finishRebinding(Action action, String control) {
    rebinding = null;
    if (!control.equals("Escape")) {
      List<String> controls = new ArrayList<>(action.controls());
      controls.removeIf(old -> Controls.isPad(old) == Controls.isPad(control));
      controls.add(Controls.isPad(control) ? controls.size() : 0, control);
      action.bind(controls);
      rebound.put(action.name(), controls);
      onRebound.run();
    }
  }

  public void restoreDefaults() {
    actions.values().forEach(action -> action.bind(action.defaults()));
    rebound.clear();
    onRebound.run();
  }

  /** Loads the player's bindings, and saves every change. A damaged file is left as it is. */
  public void keepControlsIn(ControlsFile file, Consumer<String> problems) {
    try {
      rebound = file.read();
    } catch (IOException e) {
      problems.accept(e.getMessage() + " Until then, the default controls apply.");
      return;
    }
    onRebound =
        () -> {
          try {
            file.write(rebound);
          } catch (IOException e) {
            problems.accept("The controls were not saved: " + e.getMessage());
          }
        };
  }
}
