package dev.bustle.sand.engine;

/** Takes rectangles of cells. */
@FunctionalInterface
public interface Rectangles {
  void accept(int x, int y, int width, int height);
}
