package dev.bustle.mazes.file;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bustle.mazes.MazeSurface;
import dev.bustle.mazes.MazeVector;
import dev.bustle.mazes.carve.Carving;
import dev.bustle.mazes.mesh.CellShape;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Writes each layer as an object, with a material for each kind of surface. Polygons share their
 * points, so that tools see a closed solid, and have their own normals, so that edges stay hard.
 */
public final class ObjWriter implements CellShape.Sink {
  private static final int CELLS_PER_WRITE = 1024;
  private static final int DECIMALS = 5;
  private static final double SCALE = 1e5;

  private final StringBuilder text = new StringBuilder("# Bustle maze mesh, version 1\n");
  private final Map<MazeSurface, StringBuilder> faces = new EnumMap<>(MazeSurface.class);
  private final Map<MazeVector, Integer> layerPoints = new HashMap<>();
  private int points;
  private int normals;

  private ObjWriter() {}

  public static void write(Carving maze, OutputStream out) throws IOException {
    ObjWriter writer = new ObjWriter();
    for (int layer = 0; layer < maze.graph().layers(); layer++) {
      writer.text.append("o layer_").append(layer).append('\n');
      writer.layerPoints.clear();
      for (int cell = 0; cell < maze.graph().size(layer); cell++) {
        CellShape.emit(maze, maze.graph().first(layer) + cell, writer);
        if ((cell + 1) % CELLS_PER_WRITE == 0) {
          writer.flushTo(out);
        }
      }
      writer.flushTo(out);
    }
  }

  @Override
  public void polygon(MazeSurface surface, MazeVector normal, MazeVector[] corners) {
    line("vn", normal);
    normals++;
    StringBuilder face = faces.computeIfAbsent(surface, unused -> new StringBuilder());
    for (int last = 2; last < corners.length; last++) {
      face.append('f');
      for (int corner : new int[] {0, last - 1, last}) {
        int point = layerPoints.computeIfAbsent(corners[corner], this::addPoint);
        face.append(' ').append(point).append("//").append(normals);
      }
      face.append('\n');
    }
  }

  private int addPoint(MazeVector point) {
    line("v", point);
    return ++points;
  }

  private void line(String keyword, MazeVector value) {
    text.append(keyword);
    for (double number : new double[] {value.x(), value.y(), value.z()}) {
      text.append(' ').append(BigDecimal.valueOf(Math.round(number * SCALE), DECIMALS));
    }
    text.append('\n');
  }

  private void flushTo(OutputStream out) throws IOException {
    faces.forEach(
        (surface, lines) ->
            text.append("usemtl ")
                .append(surface.name().toLowerCase(Locale.ROOT))
                .append('\n')
                .append(lines));
    out.write(text.toString().getBytes(US_ASCII));
    faces.clear();
    text.setLength(0);
  }
}
