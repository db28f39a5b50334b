package dev.bustle.viewer.crowd;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.VisionBox;
import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.camera.OrbitCamera;
import dev.bustle.viewer.draw.Lines;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.gl.Pass;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.Input;
import dev.bustle.viewer.ui.Panel;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** The layers that show how a crowd finds its way, and the lines of those that have any. */
final class Layers {
  /** Routes and vision boxes are drawn for this many agents at most. */
  private static final int MOST_AGENTS = 300;

  /** The lines of so few selected agents are bold, and show through houses. */
  private static final int FEW = 20;

  enum Layer {
    MESH("Mesh"),
    PORTALS("Portals"),
    ROUTES("Routes"),
    VISION("Vision boxes"),
    DENSITY("Density");

    final String label;

    Layer(String label) {
      this.label = label;
    }
  }

  private final Set<Layer> shown = EnumSet.noneOf(Layer.class);
  private final Map<Layer, Action> keys = new EnumMap<>(Layer.class);
  private final Lines walls = new Lines();
  private final Lines portals = new Lines();
  private final Lines moving = new Lines();

  Layers(Input input) {
    for (Layer layer : Layer.values()) {
      keys.put(layer, input.action("Layer: " + layer.label, String.valueOf(keys.size() + 1)));
    }
  }

  /** Obeys the keys. */
  void update() {
    keys.forEach((layer, key) -> show(layer, shows(layer) ^ key.pressed()));
  }

  boolean shows(Layer layer) {
    return shown.contains(layer);
  }

  private void show(Layer layer, boolean on) {
    if (on) {
      shown.add(layer);
    } else {
      shown.remove(layer);
    }
  }

  void panel(Panel panel) {
    keys.forEach((layer, key) -> show(layer, panel.checkbox(layer.label, shows(layer))));
    if (shows(Layer.DENSITY)) {
      panel.note("Yellow is 1.5 agents to the square metre, and red is 3.");
    }
  }

  void outline(NavMesh level) {
    fill(walls, level.copyWalls(), 0xff20283c);
    fill(portals, level.copyPortals(), 0xd00b7fd6);
  }

  private static void fill(Lines lines, float[] ends, int colour) {
    lines.clear();
    for (int i = 0; i < ends.length; i += 6) {
      lines.add(ends[i], ends[i + 1], ends[i + 2], ends[i + 3], ends[i + 4], ends[i + 5], colour);
    }
  }

  void draw(Crowd crowd, AgentColumns agents, Ground ground, OrbitCamera orbit, BitSet selected) {
    Camera camera = orbit.camera();
    if (shows(Layer.MESH)) {
      walls.draw(camera, 2, Pass.SHEER);
    }
    if (shows(Layer.PORTALS)) {
      portals.draw(camera, 1.3f, Pass.SHEER);
    }
    if (shows(Layer.ROUTES) || shows(Layer.VISION)) {
      moving.clear();
      for (int row : rows(agents, orbit, selected)) {
        int colour = selected.isEmpty() ? agents.colours.get(row) : 0xff10a850;
        crowd
            .agent(agents.indices.get(row))
            .ifPresent(agent -> trace(crowd, agent, ground, colour));
      }
      boolean few = !selected.isEmpty() && selected.cardinality() <= FEW;
      moving.draw(camera, few ? 2.5f : 1.2f, few ? Pass.FLAT : Pass.SHEER);
    }
  }

  /** Picks the selected agents, or else those near the middle of the view. It thins them evenly. */
  private static int[] rows(AgentColumns agents, OrbitCamera orbit, BitSet selected) {
    Vector3f at = new Vector3f();
    IntPredicate wanted =
        selected.isEmpty()
            ? row -> agents.position(row, at).distance(orbit.focus()) < 0.8f * orbit.distance()
            : row -> selected.get(agents.indices.get(row));
    long count = IntStream.range(0, agents.size).filter(wanted).count();
    int every = Integer.highestOneBit((int) Math.max(1, 2 * count / MOST_AGENTS));
    return IntStream.range(0, agents.size)
        .filter(row -> agents.indices.get(row) % every == 0 && wanted.test(row))
        .limit(2 * MOST_AGENTS)
        .toArray();
  }

  private void trace(Crowd crowd, Agent agent, Ground ground, int colour) {
    Vector3f at = ground.local(crowd.position(agent));
    if (shows(Layer.ROUTES)) {
      List<Vec3> route = crowd.route(agent);
      for (int i = 1; i < route.size(); i++) {
        moving.add(
            ground.local(route.get(i - 1)), ground.local(route.get(i)), Colours.fade(colour, 0.6f));
      }
    }
    if (shows(Layer.VISION)) {
      VisionBox box = crowd.visionBox(agent);
      Vec3 heading = crowd.heading(agent);
      Vector3f ahead = new Vector3f().set(heading.x(), 0, heading.z());
      Vector3f across = new Vector3f(ahead.z, 0, -ahead.x).mul((float) box.width());
      ahead.mul((float) box.length());
      Vector3f corner = new Vector3f(at).fma(-0.5f, across);
      for (Vector3f side : List.of(ahead, across, ahead, across)) {
        moving.add(new Vector3f(corner), corner.add(side), colour);
        side.negate();
      }
    }
  }
}
