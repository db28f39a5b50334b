package dev.bustle.viewer.crowd;

import dev.bustle.navigation.Crowd;
import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.gl.Batch;
import dev.bustle.viewer.gl.Field;
import dev.bustle.viewer.gl.GpuBuffer;
import dev.bustle.viewer.gl.Pass;
import dev.bustle.viewer.gl.Records;
import dev.bustle.viewer.gl.Shader;
import java.nio.FloatBuffer;
import java.util.BitSet;
import org.joml.FrustumIntersection;
import org.joml.Vector3fc;

/**
 * Draws a crowd: dots straight from its columns, and walking figures for the agents that are near
 * and in view.
 */
final class AgentPainter {
  /** The height of a figure, in radii. */
  static final float HEIGHT = 6.8f;

  /** An agent that would be less tall than this, in points, is a dot. */
  private static final float LEAST_FIGURE = 11;

  final AgentColumns columns = new AgentColumns();

  private final GpuBuffer positions = new GpuBuffer();
  private final GpuBuffer earlier = new GpuBuffer();
  private final GpuBuffer radii = new GpuBuffer();
  private final GpuBuffer colours = new GpuBuffer();
  private final GpuBuffer nearBuffer = new GpuBuffer();
  private final Records near = new Records();
  private final FrustumIntersection view = new FrustumIntersection();
  private final Batch dots = new Batch(new Shader(AgentPainter.class, "dots.glsl"));
  private final Batch figures = new Batch(new Shader(AgentPainter.class, "figures.glsl"));
  private final Batch shades = new Batch(new Shader(AgentPainter.class, "shades.glsl"));
  private float alpha;
  private int figureCount;

  AgentPainter() {
    dots.perVertex(positions, Field.floats("position", 3))
        .perVertex(earlier, Field.floats("earlier", 3))
        .perVertex(radii, Field.floats("radius", 1))
        .perVertex(colours, Field.colour("colour"));
    Field[] figure = {
      Field.floats("place", 3),
      Field.floats("heading", 2),
      Field.floats("radius", 1),
      Field.floats("speed", 1),
      Field.floats("index", 1),
      Field.colour("shirt")
    };
    Figure.shape().feed(figures.perInstance(nearBuffer, figure), new GpuBuffer());
    shades.perInstance(nearBuffer, figure);
  }

  /** Reads the crowd out and uploads it. Call it when the crowd or the selection has changed. */
  void read(Crowd crowd, BitSet selected) {
    columns.read(crowd, selected);
    positions.upload(columns.positions);
    earlier.upload(columns.earlier);
    radii.upload(columns.radii);
    colours.upload(columns.colours);
  }

  /** Uploads the agents that this frame shows as figures, and returns how many they are. */
  int pickFigures(Camera camera, float alpha) {
    this.alpha = alpha;
    view.set(camera.matrix());
    near.clear();
    figureCount = 0;
    Vector3fc eye = camera.eye();
    float reach = figureReach(camera);
    FloatBuffer xyz = columns.positions;
    for (int i = 0; i < columns.size; i++) {
      float x = xyz.get(3 * i);
      float y = xyz.get(3 * i + 1);
      float z = xyz.get(3 * i + 2);
      float radius = columns.radii.get(i);
      if (eye.distanceSquared(x, y, z) < radius * radius * reach * reach
          && view.testSphere(x, y, z, HEIGHT * radius)) {
        addFigure(i);
      }
    }
    nearBuffer.upload(near);
    return figureCount;
  }

  private void addFigure(int row) {
    float moved = 0;
    for (int at = 3 * row; at < 3 * row + 3; at++) {
      moved += Math.abs(columns.positions.get(at) - columns.earlier.get(at));
    }
    float behind = moved > HEIGHT * columns.radii.get(row) ? 0 : 1 - alpha;
    for (int at = 3 * row; at < 3 * row + 3; at++) {
      float now = columns.positions.get(at);
      near.put(now + behind * (columns.earlier.get(at) - now));
    }
    near.put(columns.headings.get(2 * row))
        .put(columns.headings.get(2 * row + 1))
        .put(columns.radii.get(row), columns.speeds.get(row), columns.indices.get(row))
        .colour(columns.colours.get(row));
    figureCount++;
  }

  /** Returns the distance, in radii, within which an agent is a figure. */
  private static float figureReach(Camera camera) {
    return camera.focalLength() * HEIGHT / LEAST_FIGURE;
  }

  int figureCount() {
    return figureCount;
  }

  void drawDots(Camera camera) {
    camera.applyTo(dots.shader()).set("alpha", alpha).set("figureReach", figureReach(camera));
    dots.points(Pass.SOLID);
  }

  void drawFigures(Camera camera, LevelPainter level, double seconds) {
    level.illuminate(figures.shader(), camera).set("seconds", (float) (seconds % 3600));
    figures.triangles(Pass.SOLID);
    level.illuminate(shades.shader(), camera);
    shades.quads(Pass.SHEER);
  }
}
