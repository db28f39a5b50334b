package dev.bustle.flock;

import dev.bustle.ai.Axes;
import dev.bustle.ai.Flock;
import dev.bustle.ai.FlockRule;
import dev.bustle.ai.FlockSettings;
import dev.bustle.viewer.Scene;
import dev.bustle.viewer.Simulation;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.camera.OrbitCamera;
import dev.bustle.viewer.draw.Light;
import dev.bustle.viewer.draw.Lines;
import dev.bustle.viewer.draw.Models;
import dev.bustle.viewer.draw.Shape;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.gl.Pass;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.Input;
import dev.bustle.viewer.ui.Panel;
import java.util.List;
import org.joml.Vector3f;

/** A flock whose rules are sliders, and whose target follows the mouse. */
public final class FlockScene implements Scene {
  private static final int MOST_BIRDS = 200_000;
  private static final float MOST_WEIGHT = 4;
  private static final float WIDEST_NEIGHBOURHOOD = 6;

  private final Flock flock;
  private final Simulation simulation;
  private final Input input;
  private final OrbitCamera orbit;
  private final Action lead;
  private final Action showAll;
  private final BirdView birds = new BirdView();
  private final Models darts = new Models(dart());
  private final Lines marks = new Lines();

  public FlockScene(Window window, Flock flock) {
    this.flock = flock;
    simulation = new FlockSimulation(flock);
    input = window.input();
    float room = 2 * Murmuration.range(Math.max(MOST_BIRDS, flock.size()), Axes.XZ);
    orbit = new OrbitCamera(window, new Vector3f(-room), new Vector3f(room));
    lead = input.action("Move the target", "MouseLeft");
    showAll = input.action("Show the whole flock", "Home");
    showFlock();
  }

  @Override
  public Simulation simulation() {
    return simulation;
  }

  @Override
  public void update(float seconds) {
    if (showAll.pressed()) {
      showFlock();
    }
    orbit.update(seconds);
    Camera camera = orbit.camera();
    Vector3f ray = camera.ray(input.pointer());
    if (lead.held() && ray.y < -0.05f) {
      Vector3f ground = ray.mul(-camera.eye().y() / ray.y).add(camera.eye());
      flock.configure(flock.settings().withTarget(ground.x, 0, ground.z));
    }
  }

  @Override
  public void draw(float alpha) {
    birds.read(flock);
    float[] p = birds.positions;
    float[] v = birds.velocities;
    float back = (alpha - 1) * Murmuration.DT;
    // From afar, birds grow so that they stay a few points wide.
    float size = Math.max(0.45f, 2.5f * orbit.distance() / orbit.camera().focalLength());
    for (int at = 0; at < p.length; at += 3) {
      darts.add(
          p[at] + v[at] * back,
          p[at + 1] + v[at + 1] * back,
          p[at + 2] + v[at + 2] * back,
          v[at],
          v[at + 1],
          v[at + 2],
          size,
          birds.colour(at));
    }
    darts.draw(orbit.camera(), Light.daylight().withHaze(Colours.NIGHT, 2.2f * orbit.distance()));
    marks.clear();
    marks.circle(
        target(), flock.settings().radius(FlockRule.TARGET), Colours.fade(Colours.TEXT, 0.35f));
    marks.circle(target(), 2 * size, Colours.TEXT);
    marks.draw(orbit.camera(), 1.5f, Pass.SHEER);
  }

  @Override
  public String help() {
    return "Drag to lead the flock   " + orbit.help();
  }

  @Override
  public void panel(Panel panel) {
    boolean flat = flock.settings().axes() != Axes.XYZ;
    int count = panel.slider("Birds", flock.size(), 1, Math.max(MOST_BIRDS, flock.size()));
    boolean wantsFlat = panel.tabs(List.of("3D", "2D"), flat ? 1 : 0) == 1;
    if (count != flock.size() || wantsFlat != flat) {
      Murmuration.release(flock, count, wantsFlat ? Axes.XZ : Axes.XYZ);
      showFlock();
    }
    FlockSettings settings = flock.settings();
    if (panel.section("Weights")) {
      for (FlockRule rule : FlockRule.values()) {
        settings =
            settings.withWeight(
                rule, panel.slider(Panel.label(rule), settings.weight(rule), 0, MOST_WEIGHT));
      }
    }
    if (panel.section("Radii, in metres")) {
      for (FlockRule rule : FlockRule.values()) {
        float widest =
            rule == FlockRule.NOISE || rule == FlockRule.TARGET ? range() : WIDEST_NEIGHBOURHOOD;
        settings =
            settings.withRadius(
                rule,
                panel.slider(Panel.label(rule) + " radius", settings.radius(rule), 0, widest));
      }
    }
    flock.configure(settings);
  }

  private void showFlock() {
    orbit.place(target(), 3 * range(), 0, flock.settings().axes() == Axes.XYZ ? 0.5f : 1.3f);
  }

  private float range() {
    return Murmuration.range(flock.size(), flock.settings().axes());
  }

  private Vector3f target() {
    FlockSettings settings = flock.settings();
    return new Vector3f(settings.targetX(), settings.targetY(), settings.targetZ());
  }

  private static Shape dart() {
    Vector3f beak = new Vector3f(0, 0, 1);
    Vector3f left = new Vector3f(0.55f, 0.15f, -0.6f);
    Vector3f right = new Vector3f(-0.55f, 0.15f, -0.6f);
    Vector3f keel = new Vector3f(0, -0.3f, -0.3f);
    return new Shape()
        .triangle(beak, left, right, Colours.WHITE)
        .triangle(beak, keel, left, Colours.WHITE)
        .triangle(beak, right, keel, Colours.WHITE)
        .triangle(left, keel, right, Colours.WHITE);
  }
}
