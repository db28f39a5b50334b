package dev.bustle.viewer.crowd;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.Vec3;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.draw.Lines;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.gl.Pass;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.Input;
import dev.bustle.viewer.sound.Tone;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/** Selects agents and orders them about, as in a strategy game. */
final class Commander {
  private static final float CLICK_POINTS = 5;
  private static final float PICK_POINTS = 16;
  private static final float MARKER_SECONDS = 0.8f;
  private static final int GREEN = 0xff2ee072;
  private static final Tone SELECT = Tone.of(Tone.Wave.SINE, 660, 880, 0.07f).withVolume(0.25f);
  private static final Tone ORDER = Tone.of(Tone.Wave.TRIANGLE, 440, 660, 0.14f).withVolume(0.3f);

  /** The indices of the selected agents. */
  final BitSet selected = new BitSet();

  private final List<Agent> handles = new ArrayList<>();
  private final Window window;
  private final Crowd crowd;
  private final Camera camera;
  private final Action select;
  private final Action addToSelection;
  private final Action selectAll;
  private final Action order;
  private final Action halt;
  private final Lines marker = new Lines();
  private final Vector2f dragStart = new Vector2f();
  private final Vector3f ordered = new Vector3f();
  private float sinceOrder = MARKER_SECONDS;

  Commander(Window window, Crowd crowd, Camera camera) {
    this.window = window;
    this.crowd = crowd;
    this.camera = camera;
    Input input = window.input();
    select = input.action("Select", "MouseLeft");
    addToSelection = input.action("Add to the selection", "LeftShift", "RightShift");
    selectAll = input.action("Select all", "Ctrl+A");
    order = input.action("Order", "MouseRight");
    halt = input.action("Halt", "H");
  }

  /** Obeys this frame's input, and returns whether the agents must be read out again. */
  boolean update(AgentColumns agents, Ground ground, float seconds) {
    sinceOrder += seconds;
    Vector2fc pointer = window.input().pointer();
    if (handles.removeIf(agent -> crowd.status(agent) == AgentStatus.GONE)) {
      selected.clear();
      handles.forEach(agent -> selected.set(agent.index()));
    }
    if (select.pressed()) {
      dragStart.set(pointer);
    }
    if (select.released()) {
      if (!addToSelection.held()) {
        selected.clear();
      }
      pick(agents, pointer);
    }
    if (selectAll.pressed()) {
      IntStream.range(0, agents.size).forEach(row -> selected.set(agents.indices.get(row)));
    }
    if (order.pressed()) {
      ground.hit(camera.eye(), camera.ray(pointer)).ifPresent(place -> send(ground, place));
    }
    if (halt.pressed()) {
      handles.forEach(crowd::stop);
    }
    boolean changed = select.released() || selectAll.pressed();
    if (changed) {
      handles.clear();
      selected.stream().forEach(index -> crowd.agent(index).ifPresent(handles::add));
      window.speaker().play(SELECT);
    }
    return changed;
  }

  /** A drag takes all in its box, and a click the nearest. */
  private void pick(AgentColumns agents, Vector2fc end) {
    boolean click = dragStart.distance(end) < CLICK_POINTS;
    Vector2f low = new Vector2f(dragStart).min(end);
    Vector2f high = new Vector2f(dragStart).max(end);
    Vector3f at = new Vector3f();
    Vector2f screen = new Vector2f();
    float best = PICK_POINTS;
    int nearest = -1;
    for (int row = 0; row < agents.size; row++) {
      agents.position(row, at).y += AgentPainter.HEIGHT / 2 * agents.radii.get(row);
      if (!camera.toScreen(at.x, at.y, at.z, screen)) {
        continue;
      }
      float body = agents.radii.get(row) * camera.focalLength() / at.distance(camera.eye());
      float miss = screen.distance(end) - 2 * body;
      if (click && miss < best) {
        best = miss;
        nearest = agents.indices.get(row);
      } else if (!click
          && screen.x >= low.x
          && screen.x <= high.x
          && screen.y >= low.y
          && screen.y <= high.y) {
        selected.set(agents.indices.get(row));
      }
    }
    if (nearest >= 0) {
      selected.set(nearest);
    }
  }

  private void send(Ground ground, Vector3f place) {
    if (handles.isEmpty()) {
      window.notices().say("Select some agents first: drag a box round them.");
      return;
    }
    Vec3 wanted = ground.world(place);
    Vec3 goal =
        ground.level.nearest(wanted, crowd.settings(handles.get(0)).radius()).orElse(wanted);
    crowd.send(handles, Goal.point(goal));
    ordered.set(ground.local(goal));
    sinceOrder = 0;
    window.speaker().play(ORDER);
  }

  void draw() {
    if (sinceOrder < MARKER_SECONDS) {
      float left = 1 - sinceOrder / MARKER_SECONDS;
      float radius = (6 + 26 * left) * ordered.distance(camera.eye()) / camera.focalLength();
      marker.clear();
      marker.circle(ordered, radius, Colours.fade(GREEN, 2 * left));
      marker.circle(ordered, radius / 2, Colours.fade(GREEN, 2 * left));
      marker.draw(camera, 3, Pass.FLAT);
    }
    if (select.held()) {
      Vector2f low = new Vector2f(dragStart).min(window.input().pointer());
      Vector2f size = new Vector2f(dragStart).sub(window.input().pointer()).absolute();
      window.canvas().box(low.x, low.y, size.x, size.y, 0, Colours.fade(GREEN, 0.15f));
      window.canvas().outline(low.x, low.y, size.x, size.y, 0, GREEN);
    }
  }
}
