package dev.bustle.viewer.crowd;

import static org.lwjgl.opengl.GL33C.*;

import dev.bustle.viewer.gl.Shader;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;

/** Agents to the square metre, as a texture over the level. */
final class DensityMap {
  private static final int MOST_CELLS_ACROSS = 512;
  private static final float LEAST_CELL = 1.5f;

  private final int texture = glGenTextures();
  private final Vector3fc corner;
  private final float cell;
  private final int columns;
  private final int rows;
  private final float[] cells;
  private final FloatBuffer staging;

  DensityMap(Ground ground) {
    Vector3f size = new Vector3f(ground.max).sub(ground.min);
    cell = Math.max(LEAST_CELL, Math.max(size.x, size.z) / MOST_CELLS_ACROSS);
    corner = new Vector3f(ground.min).sub(cell, 0, cell);
    columns = (int) (size.x / cell) + 3;
    rows = (int) (size.z / cell) + 3;
    cells = new float[columns * rows];
    staging = BufferUtils.createFloatBuffer(cells.length);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    upload();
  }

  /** Shares each agent among the four nearest cells, so that the picture does not flicker. */
  void count(AgentColumns agents) {
    Arrays.fill(cells, 0);
    float weight = 1 / (cell * cell);
    for (int i = 0; i < agents.size; i++) {
      float x = (agents.positions.get(3 * i) - corner.x()) / cell - 0.5f;
      float z = (agents.positions.get(3 * i + 2) - corner.z()) / cell - 0.5f;
      int at = Math.min(rows - 2, (int) z) * columns + Math.min(columns - 2, (int) x);
      float right = x - (int) x;
      float below = z - (int) z;
      cells[at] += weight * (1 - right) * (1 - below);
      cells[at + 1] += weight * right * (1 - below);
      cells[at + columns] += weight * (1 - right) * below;
      cells[at + columns + 1] += weight * right * below;
    }
    upload();
  }

  private void upload() {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(
        GL_TEXTURE_2D, 0, GL_R16F, columns, rows, 0, GL_RED, GL_FLOAT, staging.put(0, cells));
  }

  void applyTo(Shader shader) {
    shader
        .texture("density", 2, texture)
        .set("densityBox", corner.x(), corner.z(), columns * cell, rows * cell);
  }
}
