package dev.bustle.sand.scenery;

import dev.bustle.sand.Materials;
import dev.bustle.support.Hashes;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/**
 * Paints shapes, given on a sheet of 640 x 360, into cells of any size. It uses only exact
 * arithmetic, so every JVM paints the same cells.
 */
final class Sketch {
  static final int WIDTH = 640;
  static final int HEIGHT = 360;

  private static final int ANYTHING = -1;

  private interface Outline {
    boolean holds(double x, double y);
  }

  private final Materials materials;
  private final int columns;
  private final int rows;
  final byte[] cells;

  Sketch(Materials materials, int columns, int rows) {
    this.materials = materials;
    this.columns = columns;
    this.rows = rows;
    cells = new byte[columns * rows];
  }

  /** Returns a pen whose outlines stray by up to so much. */
  Pen pen(String material, double roughness) {
    return new Pen(materials.indexOf(material), roughness, ANYTHING);
  }

  /** Turns the top of the first rock below a height into another material, between two places. */
  void cover(String material, double left, double right, double top, double depth) {
    byte cover = (byte) materials.indexOf(material);
    for (int x = column(left); x < column(right); x++) {
      int y = row(ground((x + 0.5) * WIDTH / columns, top));
      int end = y + row(depth * (1.25 + 0.5 * noise(x * 2.0 * WIDTH / columns, top)));
      for (; y < Math.min(end, rows) && cells[y * columns + x] != 0; y++) {
        cells[y * columns + x] = cover;
      }
    }
  }

  /** Returns the height of the first rock below a point. */
  double ground(double x, double top) {
    byte rock = (byte) materials.indexOf("rock");
    int y = row(top);
    while (y < rows && cells[y * columns + Math.min(column(x), columns - 1)] != rock) {
      y++;
    }
    return (y + 0.5) * HEIGHT / rows;
  }

  final class Pen {
    private final int material;
    private final double roughness;
    private final int over;

    private Pen(int material, double roughness, int over) {
      this.material = material;
      this.roughness = roughness;
      this.over = over;
    }

    /** Returns a pen that leaves all but one material alone. */
    Pen over(String only) {
      return new Pen(material, roughness, materials.indexOf(only));
    }

    Pen box(double left, double top, double right, double bottom) {
      return polygon(left, top, right, top, right, bottom, left, bottom);
    }

    /** Takes the corners as x, y, x, y and so on. */
    Pen polygon(double... corners) {
      Path2D path = path(corners);
      return paint(path.getBounds2D(), 0, path::contains);
    }

    Pen oval(double x, double y, double across, double down) {
      return paint(
          new Rectangle2D.Double(x - across, y - down, 2 * across, 2 * down),
          0,
          (u, v) -> (u - x) * (u - x) / (across * across) + (v - y) * (v - y) / (down * down) < 1);
    }

    Pen line(double radius, double... points) {
      for (int i = 0; i + 3 < points.length; i += 2) {
        Line2D part = new Line2D.Double(points[i], points[i + 1], points[i + 2], points[i + 3]);
        paint(part.getBounds2D(), radius, (u, v) -> part.ptSegDistSq(u, v) < radius * radius);
      }
      return this;
    }

    private Pen paint(Rectangle2D bounds, double margin, Outline outline) {
      double reach = margin + roughness + 1;
      for (int y = row(bounds.getMinY() - reach); y < row(bounds.getMaxY() + reach); y++) {
        for (int x = column(bounds.getMinX() - reach); x < column(bounds.getMaxX() + reach); x++) {
          double u = (x + 0.5) * WIDTH / columns;
          double v = (y + 0.5) * HEIGHT / rows;
          if ((over == ANYTHING || cells[y * columns + x] == (byte) over)
              && outline.holds(u + roughness * noise(u, v), v + roughness * noise(v + 999, u))) {
            cells[y * columns + x] = (byte) material;
          }
        }
      }
      return this;
    }
  }

  private static Path2D path(double[] corners) {
    Path2D path = new Path2D.Double();
    path.moveTo(corners[0], corners[1]);
    for (int i = 2; i < corners.length; i += 2) {
      path.lineTo(corners[i], corners[i + 1]);
    }
    return path;
  }

  private int column(double x) {
    return (int) Math.max(0, Math.min(columns, x * columns / WIDTH));
  }

  private int row(double y) {
    return (int) Math.max(0, Math.min(rows, y * rows / HEIGHT));
  }

  /** Returns smooth noise from -1 to 1, for a point that is not negative. */
  private static double noise(double x, double y) {
    return 1.3 * octave(x / 13, y / 13) + 0.7 * octave(x / 4, y / 4) - 1;
  }

  private static double octave(double x, double y) {
    int left = (int) x;
    int top = (int) y;
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
      int u = left + corner % 2;
      int v = top + corner / 2;
      sum += Hashes.fraction(0, u, v) * (1 - Math.abs(x - u)) * (1 - Math.abs(y - v));
    }
    return sum;
  }
}
