package dev.bustle.maze;

import static dev.bustle.maze.Vectors.joml;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL11C.glDisable;
import static org.lwjgl.opengl.GL11C.glEnable;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeMesh;
import dev.bustle.mazes.MazeSurface;
import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.draw.Shape;
import dev.bustle.viewer.gl.Batch;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.gl.GpuBuffer;
import dev.bustle.viewer.gl.Pass;
import dev.bustle.viewer.gl.Shader;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws layers. The two next to the one on show are meshed ahead, as jobs. */
final class Shells {
  /** A layer on the graphics card. A transition needs two, one odd and one even. */
  private static final class Slot {
    final GpuBuffer buffer = new GpuBuffer();
    final Batch batch;
    int layer = -1;
    float radius;

    Slot(Shader shader) {
      batch = new Batch(shader);
      new Shape().feed(batch, buffer);
    }
  }

  private final JobSystem jobs;
  private final Shader shader = new Shader(Shells.class, "shell.glsl");
  private final List<Slot> slots = List.of(new Slot(shader), new Slot(shader));
  private final Map<Integer, MazeMesh> meshes = new HashMap<>();
  private Maze maze;

  Shells(JobSystem jobs, Maze maze) {
    this.jobs = jobs;
    this.maze = maze;
  }

  void use(Maze other) {
    meshes.clear();
    slots.forEach(slot -> slot.layer = -1);
    maze = other;
  }

  /** Returns the distance from the centre to a layer's farthest corner, roughly. */
  float radius(int layer) {
    return slot(layer).radius;
  }

  /** Draws a layer, lit by a lantern, but for a hole of some metres round that. */
  void draw(Camera camera, int layer, Vector3fc lantern, float hole) {
    Slot slot = slot(layer);
    camera
        .applyTo(slot.batch.shader())
        .set("lantern", lantern)
        .set("hole", hole)
        .colour("rim", Palette.of(layer).glow());
    glEnable(GL_CULL_FACE);
    slot.batch.triangles(Pass.SOLID);
    glDisable(GL_CULL_FACE);
  }

  private Slot slot(int layer) {
    Slot slot = slots.get(layer % 2);
    if (slot.layer != layer) {
      meshes.keySet().removeIf(held -> Math.abs(held - layer) > 1);
      for (int near = Math.max(0, layer - 1);
          near <= Math.min(maze.layers() - 1, layer + 1);
          near++) {
        mesh(near);
      }
      mesh(layer).handle().complete();
      paint(mesh(layer), layer).uploadTo(slot.buffer);
      slot.layer = layer;
      slot.radius =
          1
              + (float)
                  IntStream.range(0, maze.nodesIn(layer))
                      .mapToDouble(cell -> maze.position(maze.firstNode(layer) + cell).length())
                      .max()
                      .orElseThrow();
    }
    return slot;
  }

  private MazeMesh mesh(int layer) {
    return meshes.computeIfAbsent(
        layer, unused -> MazeMesh.schedule(jobs, maze, layer, JobHandle.NONE));
  }

  private Shape paint(MazeMesh mesh, int layer) {
    FloatBuffer positions = mesh.positions();
    FloatBuffer normals = mesh.normals();
    Shape shape = new Shape();
    for (IntBuffer indices = mesh.triangles(); indices.hasRemaining(); ) {
      int vertex = indices.get();
      int node = mesh.node(vertex);
      Vector3f position = at(positions, vertex);
      Vector3f offset = joml(maze.position(node)).negate().add(position);
      float height = offset.dot(joml(maze.normal(node)));
      shape.vertex(
          position,
          at(normals, vertex),
          colour(layer, mesh.surface(vertex), height, offset.length() - Math.abs(height) < 0.01f));
    }
    return shape;
  }

  /** Walls darken towards their feet, and a well glows with the layer under it. Alpha 0 shines. */
  private static int colour(int layer, MazeSurface surface, float height, boolean central) {
    Palette palette = Palette.of(layer);
    int plain = palette.colour(surface);
    return switch (surface) {
      case FLOOR -> Colours.mix(plain, palette.colour(MazeSurface.WALL), central ? 0.14f : 0);
      case WALL ->
          height < 0.15f ? Colours.mix(plain, palette.colour(MazeSurface.FLOOR), 0.8f) : plain;
      case WALL_TOP -> plain;
      case WELL ->
          Colours.fade(
              Colours.mix(
                  plain, Palette.of(layer + 1).glow(), height > -0.15f ? 0 : central ? 1 : 0.3f),
              0);
      case LIGHT ->
          Colours.fade(
              Colours.mix(palette.colour(MazeSurface.FLOOR), plain, central ? 1 : 0.45f), 0);
    };
  }

  private static Vector3f at(FloatBuffer values, int vertex) {
    return new Vector3f(
        values.get(3 * vertex), values.get(3 * vertex + 1), values.get(3 * vertex + 2));
  }
}
