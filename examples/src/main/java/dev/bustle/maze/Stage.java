package dev.bustle.maze;

import static dev.bustle.maze.Vectors.above;
import static dev.bustle.maze.Vectors.joml;

import dev.bustle.jobs.JobSystem;
import dev.bustle.mazes.Maze;
import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.draw.Light;
import dev.bustle.viewer.draw.Models;
import dev.bustle.viewer.draw.Particles;
import dev.bustle.viewer.draw.Shape;
import dev.bustle.viewer.draw.Sprite;
import dev.bustle.viewer.draw.Sprites;
import dev.bustle.viewer.gl.Colours;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws a round: the current layer, what stands on it, and the transition to the next. */
final class Stage {
  private static final float TRANSITION_SECONDS = 1.1f;
  private static final float BALL_RADIUS = 0.19f;
  private static final int HINT = 0xff2fe060;

  private final Shells shells;
  private final Trail trail = new Trail();
  private final Sprites sprites = new Sprites();
  private final Particles particles = new Particles(false);
  private final Models ball = new Models(new Shape().ball(new Vector3f(), 1, 10, 0x70ffffff));
  private final Models gem = new Models(gem());

  /** The layer on show. Between two whole numbers, the outer one is partly open. */
  private float depth;

  private float clock;

  Stage(JobSystem jobs, Maze maze) {
    shells = new Shells(jobs, maze);
  }

  void reset(Maze maze) {
    shells.use(maze);
    particles.clear();
    depth = 0;
  }

  float radius() {
    float outer = shells.radius((int) depth);
    return outer + (shells.radius((int) Math.ceil(depth)) - outer) * (depth % 1);
  }

  void burst(Vector3fc place, float radius, int colour) {
    particles.explode(place, radius, colour);
    particles.burst(place, (int) (40 * radius), 4 * radius, 0.3f, 0.7f * radius, colour);
  }

  void update(int layer, float seconds) {
    float step = Math.max(1, Math.abs(layer - depth)) * seconds / TRANSITION_SECONDS;
    depth = Math.abs(layer - depth) <= step ? layer : depth + Math.signum(layer - depth) * step;
    clock += seconds;
    particles.update(seconds);
  }

  void draw(Camera camera, Round round, float alpha) {
    Walk walk = round.walk();
    Vector3f player = joml(walk.position(alpha).plus(walk.navigator().normal().times(BALL_RADIUS)));
    int outer = (int) depth;
    float opened = depth - outer;
    int halo = Colours.mix(Palette.of(outer).glow(), Palette.of(outer + 1).glow(), opened);
    Sky.draw(sprites, camera, radius(), halo);
    shells.draw(camera, outer, player, 2 * shells.radius(outer) * opened * opened);
    if (opened > 0) {
      shells.draw(camera, outer + 1, player, 0);
    }
    int layer = Math.round(depth);
    Light light =
        Light.daylight().from(new Vector3f(camera.eye()).sub(player).normalize().add(camera.up()));
    trail.draw(camera, walk, layer, walk.position(alpha));
    ball.drawOne(camera, light, new Matrix4f().translation(player).scale(BALL_RADIUS), 0xfffffbe8);

    drawLandmarks(camera, light, round, layer);
    drawHint(round, layer);
    glow(player, 0.7f, 0x70ffd98a);
    // An outline keeps the ball apart from a light that it stands on.
    float outline = 2.35f * BALL_RADIUS;
    sprites.add(Sprite.RING, player.x, player.y, outline, outline, 0, Colours.NIGHT);
    particles.addTo(sprites);
    sprites.draw(camera);
  }

  private void drawLandmarks(Camera camera, Light light, Round round, int layer) {
    Maze maze = round.walk().maze();
    float pulse = 0.5f + 0.5f * (float) Math.sin(3 * clock);
    for (int cell = 0; cell < maze.nodesIn(layer); cell++) {
      int node = maze.firstNode(layer) + cell;
      if (maze.leadsDown(node)) {
        beam(maze, node, -1, Palette.of(layer + 1).glow());
      }
      if (maze.leadsUp(node)) {
        beam(maze, node, 1, 0xffffefc0);
      }
      if (round.isMarked(node)) {
        gem.drawOne(camera, light, upright(maze, node, 0.62f, 0.2f), Palette.of(layer).marker());
      }
      if (node == maze.start()) {
        glow(above(maze, node, 0.15f), 0.55f, Palette.START);
      }
      if (node == maze.goal() && !round.walk().isSolved()) {
        gem.drawOne(camera, light, upright(maze, node, 0.55f + 0.1f * pulse, 0.38f), Palette.GOAL);
        glow(above(maze, node, 0.6f), 1.2f + 0.3f * pulse, Colours.fade(Palette.GOAL, 0.7f));
      }
    }
  }

  /** Rings sink into a well, and rise from a light. */
  private void beam(Maze maze, int node, int direction, int colour) {
    glow(above(maze, node, 0.35f), 0.9f, Colours.fade(colour, 0.3f));
    for (int ring = 0; ring < 3; ring++) {
      float phase = (0.45f * clock + ring / 3f) % 1;
      float share = direction > 0 ? phase : 1 - phase;
      Vector3f at = above(maze, node, 0.1f + 0.7f * share);
      float size = 0.3f + 0.6f * share;
      int faded = Colours.fade(colour, 2.6f * share * (1 - share));
      sprites.atZ(at.z).shine(Sprite.RING, at.x, at.y, size, size, 0, faded);
    }
  }

  private void drawHint(Round round, int layer) {
    Maze maze = round.walk().maze();
    int[] steps = round.hint();
    for (int i = 0; i < steps.length; i++) {
      if (maze.layer(steps[i]) == layer) {
        float wave = 0.5f + 0.5f * (float) Math.sin(7 * clock - 0.8f * i);
        Vector3f at = above(maze, steps[i], 0.2f);
        sprites.atZ(at.z).add(Sprite.DISC, at.x, at.y, 0.17f, 0.17f, 0, HINT);
        glow(at, 0.3f + 0.3f * wave, Colours.fade(HINT, 0.6f));
      }
    }
  }

  private void glow(Vector3fc at, float radius, int colour) {
    sprites.atZ(at.z()).glow(at.x(), at.y(), radius, colour);
  }

  private Matrix4f upright(Maze maze, int node, float height, float size) {
    Quaternionf stand =
        new Quaternionf().rotationTo(new Vector3f(0, 1, 0), joml(maze.normal(node)));
    return new Matrix4f()
        .translationRotateScale(above(maze, node, height), stand.rotateY(1.5f * clock), size);
  }

  private static Shape gem() {
    Vector2f radii = new Vector2f(0.8f);
    int glowing = 0xb0ffffff;
    return new Shape()
        .column(new Vector3f(), 1, radii, 0, 4, glowing)
        .column(new Vector3f(0, -1, 0), 1, new Vector2f(0.01f), 80, 4, glowing);
  }
}
