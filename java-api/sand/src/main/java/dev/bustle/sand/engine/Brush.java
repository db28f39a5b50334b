package dev.bustle.sand.engine;

import dev.bustle.sand.kernel.Cells;

/** Paints shapes of one material, clipped to the grid. Any coordinates are allowed. */
public final class Brush {
  private final Simulation simulation;
  private final Cells cells;
  private final int code;

  /** The cells within a distance of a segment, which starts at the origin. */
  private record Stroke(double dx, double dy, double radius) {
    boolean covers(double x, double y) {
      double length = dx * dx + dy * dy;
      double along = length == 0 ? 0 : Math.max(0, Math.min(1, (x * dx + y * dy) / length));
      double awayX = x - along * dx;
      double awayY = y - along * dy;
      return awayX * awayX + awayY * awayY < radius * radius;
    }

    /** Returns where a row comes nearest to the segment. */
    double middle(double y) {
      return dy == 0 ? 0 : dx * Math.max(0, Math.min(1, y / dy));
    }
  }

  public Brush(Simulation simulation, int code) {
    this.simulation = simulation;
    this.code = code;
    cells = simulation.cells;
  }

  public void rectangle(int x, int y, int width, int height) {
    if (width < 0 || height < 0) {
      throw new IllegalArgumentException(
          "A rectangle cannot be %s x %s cells. Give sides of 0 or more.".formatted(width, height));
    }
    begin();
    int right = clamp((double) x + width, cells.width);
    for (int row = Math.max(y, 0); row < clamp((double) y + height, cells.height); row++) {
      span(Math.max(x, 0), right, row);
    }
  }

  public void line(int fromX, int fromY, int toX, int toY, int radius) {
    if (radius < 0) {
      throw new IllegalArgumentException("A radius cannot be " + radius + ". Give 0 or more.");
    }
    begin();
    Stroke stroke = new Stroke((double) toX - fromX, (double) toY - fromY, radius + 0.5);
    int bottom = clamp(Math.max(fromY, toY) + 1.0 + radius, cells.height);
    for (int y = clamp((double) Math.min(fromY, toY) - radius, cells.height); y < bottom; y++) {
      // The stroke is convex, so a row's cells lie together around the nearest one.
      double down = (double) y - fromY;
      int right = clamp(Math.ceil(fromX + stroke.middle(down)), cells.width);
      int left = right;
      while (left > 0 && stroke.covers(left - 1.0 - fromX, down)) {
        left--;
      }
      while (right < cells.width && stroke.covers((double) right - fromX, down)) {
        right++;
      }
      span(left, right, y);
    }
  }

  private void begin() {
    simulation.beginEdit();
    simulation.cast = simulation.cast.with(code);
  }

  private void span(int left, int right, int y) {
    if (left < right) {
      for (int at = cells.index(left, y), end = cells.index(right, y); at < end; at++) {
        cells.create(at, code, 0);
      }
      simulation.chunks.touch(left, right, y);
    }
  }

  private static int clamp(double value, int most) {
    return (int) Math.max(0, Math.min(value, most));
  }
}
