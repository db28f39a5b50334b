package dev.bustle.viewer.crowd;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.Waypoints;
import dev.bustle.scenarios.ScenarioRun;
import dev.bustle.viewer.Scene;
import dev.bustle.viewer.Simulation;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.camera.OrbitCamera;
import dev.bustle.viewer.draw.Light;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.ui.Panel;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A crowd in a lit level, which the player can order about. */
public final class CrowdScene implements Scene {
  private static final List<Waypoints> MODES = List.of(Waypoints.values());

  /** So many agents on a large level are first seen from near enough to tell that they walk. */
  private static final int THRONG = 2000;

  private static final float STREET_DISTANCE = 85;

  private final Crowd crowd;
  private final Simulation simulation;
  private final OrbitCamera orbit;
  private final LevelPainter level = new LevelPainter(Light.daylight());
  private final AgentPainter agents = new AgentPainter();
  private final DensityMap density;
  private final GoalMarks goals = new GoalMarks();
  private final Commander commander;
  private final Layers layers;
  private final Action nextMode;
  private final Action showAll;
  private Ground ground;
  private long shownTick = -1;

  public CrowdScene(Window window, ScenarioRun run) {

    crowd = run.crowd();
    simulation = new CrowdSimulation(run);
    NavMesh mesh = crowd.mesh();
    ground = new Ground(mesh);
    orbit = new OrbitCamera(window, ground.min, ground.max);
    // Seen from above with y up, a floor plan would be its own mirror image.
    orbit.mirror(Scenery.isFlat(mesh) && !mesh.zPointsDown());
    commander = new Commander(window, crowd, orbit.camera());
    layers = new Layers(window.input());
    nextMode = window.input().action("Next waypoint mode", "M");
    showAll = window.input().action("Show the whole level", "Home");
    density = new DensityMap(ground);
    level.show(ground);
    layers.outline(mesh);
    readAgents();
    if (crowd.size() >= THRONG && orbit.distance() > 2 * STREET_DISTANCE) {
      orbit.place(openPlace(), STREET_DISTANCE, 0.45f, 0.8f);
    }
  }

  /** Returns where an agent stands far from walls, and not far from the middle. */
  private Vector3f openPlace() {
    int samples = 400;
    return IntStream.range(0, samples)
        .mapToObj(i -> agents.columns.position(i * (crowd.size() / samples), new Vector3f()))
        .max(
            Comparator.comparingDouble(
                at ->
                    ground.level.clearance(ground.world(at), 20) - at.distance(orbit.focus()) / 20))
        .orElseThrow();
  }

  public OrbitCamera camera() {
    return orbit;
  }

  @Override
  public Simulation simulation() {
    return simulation;
  }

  @Override
  public void update(float seconds) {
    if (showAll.pressed()) {
      orbit.showAll();
    }
    orbit.update(seconds);
    layers.update();
    goals.update(crowd, agents.columns, ground, seconds);
    if (nextMode.pressed()) {
      crowd.useWaypoints(MODES.get((MODES.indexOf(crowd.waypoints()) + 1) % MODES.size()));
    }
    if (commander.update(agents.columns, ground, seconds)) {
      shownTick = -1;
    }
  }

  private void readAgents() {
    agents.read(crowd, commander.selected);
    shownTick = crowd.ticks();
  }

  /** Does all of a frame's work on agents short of drawing, and returns how many are figures. */
  public int prepare(float alpha) {
    if (crowd.ticks() != shownTick) {
      readAgents();
    }
    return agents.pickFigures(orbit.camera(), alpha);
  }

  @Override
  public void draw(float alpha) {
    if (!crowd.mesh().equals(ground.level)) {
      ground = new Ground(crowd.mesh());
      level.show(ground);
      layers.outline(ground.level);
    }
    prepare(alpha);
    boolean showsDensity = layers.shows(Layers.Layer.DENSITY);
    if (showsDensity) {
      density.count(agents.columns);
    }
    Camera camera = orbit.camera();

    level.draw(camera, layers.shows(Layers.Layer.MESH), density, showsDensity);
    goals.draw(camera);
    layers.draw(crowd, agents.columns, ground, orbit, commander.selected);
    // Dots would cover the colours of the density.
    if (!showsDensity) {
      agents.drawDots(camera);
    }
    agents.drawFigures(camera, level, ((double) crowd.ticks() + alpha) / simulation.tickRate());
    commander.draw();
  }

  @Override
  public String help() {
    return "Drag to select   Right click to order   %s   %s all   1-5 layers"
        .formatted(orbit.help(), showAll.key());
  }

  @Override
  public void panel(Panel panel) {
    panel.value("Agents", "%,d", crowd.size());
    panel.value("Arrived", "%,d", crowd.arrived());
    panel.value("Selected", "%,d", commander.selected.cardinality());
    panel.value("Drawn as figures", "%,d", agents.figureCount());
    if (panel.section("Layers")) {
      layers.panel(panel);
    }
    if (panel.section("Waypoints")) {
      int now = MODES.indexOf(crowd.waypoints());
      int chosen = panel.tabs(MODES.stream().map(Panel::label).toList(), now);
      if (chosen != now) {
        crowd.useWaypoints(MODES.get(chosen));
      }
    }
  }

  @Override
  public void inspect(Panel panel) {
    int index = commander.selected.nextSetBit(0);
    Optional<Agent> first = index < 0 ? Optional.empty() : crowd.agent(index);
    if (first.isEmpty()) {
      panel.note("Click an agent to see its state.");
      return;
    }
    Agent agent = first.get();
    Vec3 position = crowd.position(agent);
    Vec3 waypoint = crowd.waypoint(agent);
    Vec3 velocity = crowd.velocity(agent);
    AgentSettings settings = crowd.settings(agent);
    panel.value(agent.toString(), "%s", Panel.label(crowd.status(agent)));
    panel.value("Position", "%.2f, %.2f, %.2f", position.x(), position.y(), position.z());
    panel.value("Waypoint", "%.2f, %.2f, %.2f", waypoint.x(), waypoint.y(), waypoint.z());
    panel.value(
        "Speed", "%.2f of %.2f m/s", Math.hypot(velocity.x(), velocity.z()), settings.speed());
    panel.value("Radius", "%.2f m", settings.radius());
  }
}
