package dev.bustle.sand.scenery;

import dev.bustle.sand.Materials;

/**
 * The shipped scene. Lava runs into the sea, two islands in the sky drain their water and sand, and
 * a wood catches fire. Reservoirs with narrow outlets keep it moving for a minute or so.
 */
public final class Volcano {
  /** Larger grids repeat the cells of a sketch of this size. */
  private static final int MAX_SKETCH = 1280;

  private final Sketch sketch;

  private Volcano(Sketch sketch) {
    this.sketch = sketch;
  }

  /** Returns indices into the materials, row by row from the top. */
  public static byte[] draw(Materials materials, int width, int height) {
    int columns = Math.min(width, MAX_SKETCH);
    int rows = Math.min(height, MAX_SKETCH);
    Volcano scene = new Volcano(new Sketch(materials, columns, rows));
    scene.land();
    scene.mountain();
    scene.caves();
    scene.sea();
    scene.skyIslands();
    scene.woods();

    byte[] cells = new byte[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        cells[y * width + x] =
            scene.sketch.cells[y * rows / height * columns + x * columns / width];
      }
    }
    return cells;
  }

  private void land() {
    sketch
        .pen("rock", 4)
        .polygon(
            -20, 222, 22, 178, 48, 118, 62, 92, 132, 96, 150, 140, 178, 190, 216, 246, 230, 380,
            -20, 380)
        .polygon(200, 232, 250, 292, 310, 308, 370, 296, 412, 254, 452, 236, 460, 380, 200, 380)
        .polygon(440, 242, 490, 226, 540, 218, 590, 222, 660, 204, 660, 380, 440, 380);
    sketch
        .pen("stone", 5)
        .over("rock")
        .line(3, -5, 246, 36, 232, 66, 240)
        .line(2.5, 128, 214, 160, 226, 186, 250)
        .line(3, 250, 334, 320, 340, 392, 324)
        .line(2.5, 470, 254, 540, 246, 645, 238)
        .line(2, 480, 346, 560, 350, 645, 340);
  }

  private void mountain() {
    sketch.pen("air", 2).polygon(66, 80, 128, 80, 124, 104, 70, 104);
    sketch
        .pen("lava", 3)
        .polygon(70, 103, 124, 103, 120, 130, 104, 156, 88, 156, 72, 130)
        .line(5, 96, 150, 92, 200, 101, 245, 94, 295)
        .line(2, 93, 208, 66, 190, 48, 196)
        .line(2, 100, 250, 134, 256, 152, 276)
        .oval(92, 316, 58, 21);
    sketch.pen("lava", 0).over("rock").line(3, 112, 126, 152, 140);
  }

  private void caves() {
    sketch.pen("air", 4).oval(520, 300, 46, 22).line(7, 540, 304, 590, 292).oval(602, 294, 26, 22);
    sketch.pen("acid", 0).over("air").box(460, 306, 552, 330);
    sketch.pen("oil", 0).over("air").box(572, 303, 640, 330);
    sketch
        .pen("ice", 1)
        .over("air")
        .polygon(496, 274, 508, 274, 502, 299)
        .polygon(510, 272, 519, 272, 515, 291)
        .polygon(528, 272, 541, 272, 534, 301)
        .polygon(597, 268, 608, 268, 603, 290);
    sketch.pen("gas", 4).oval(204, 322, 20, 9);
    sketch.pen("dust", 4).oval(432, 322, 17, 8);
  }

  private void sea() {
    sketch.cover("sand", 226, 476, 200, 7);
    sketch
        .pen("wood", 0)
        .polygon(322, 243, 388, 241, 376, 259, 334, 259)
        .box(322, 237, 336, 244)
        .box(354, 192, 356, 244)
        .line(0.9, 386, 242, 398, 236);
    sketch
        .pen("ice", 0)
        .polygon(358, 195, 386, 234, 358, 236)
        .polygon(352, 203, 352, 234, 334, 232);
    sketch.pen("water", 0).over("air").polygon(190, 254, 440, 254, 390, 312, 236, 312);
  }

  private void skyIslands() {
    sketch.pen("rock", 3).polygon(226, 62, 356, 60, 346, 88, 318, 112, 290, 126, 262, 108, 238, 88);
    sketch.pen("air", 0).polygon(240, 50, 330, 50, 322, 74, 248, 74);
    sketch.pen("water", 2).polygon(246, 67, 324, 67, 320, 88, 292, 112, 254, 88);
    sketch.pen("water", 0).over("rock").line(0.6, 290.5, 104, 290.5, 130);
    tree(341, 40, 24);

    sketch.pen("rock", 3).polygon(404, 72, 506, 70, 494, 98, 456, 136, 418, 100);
    sketch.pen("sand", 1).polygon(416, 67, 455, 36, 494, 67, 480, 92, 455, 122, 430, 92);
    sketch.pen("sand", 0).over("rock").line(0.6, 455.5, 116, 455.5, 140);
  }

  private void woods() {
    tree(508, 170, 36);
    tree(540, 170, 56);
    tree(577, 170, 48);
    tree(612, 170, 66);
    sketch.cover("plant", 492, 640, 170, 3);
    sketch
        .pen("ember", 1)
        .over("plant")
        .oval(642, sketch.ground(636, 170), 6, 6)
        .oval(636, sketch.ground(612, 170) - 56, 5, 5);
  }

  private void tree(double x, double above, double height) {
    double foot = sketch.ground(x, above);
    double top = foot - height;
    double size = height / 4;
    sketch
        .pen("plant", 3)
        .oval(x, top, 1.3 * size, size)
        .oval(x - size, top + 0.8 * size, size, 0.7 * size)
        .oval(x + size, top + 0.7 * size, size, 0.7 * size);
    sketch
        .pen("wood", 1)
        .line(1 + height / 36, x, foot, x, top + size)
        .line(1, x - size, top + size, x, top + 2.2 * size, x + size, top + 0.8 * size);
  }
}
