package dev.bustle.maze;

import dev.bustle.jobs.JobSystem;
import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeMesh;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;

/**
 * A walk's picture, which needs no OpenGL: a column for each layer, from the outermost on the left,
 * with its two sides above one another.
 */
public final class MazePicture {
  private static final int MOST_COLUMNS = 5;
  private static final int PANEL = 440;
  private static final int OVERSAMPLING = 2;

  /** With more nodes in a layer, its walls would be thinner than a pixel. */
  private static final int MOST_CELLS = 12_000;

  private MazePicture() {}

  public static BufferedImage of(JobSystem jobs, Walk walk) {
    Maze maze = walk.maze();
    int columns = Math.min(MOST_COLUMNS, maze.layers());
    int panel = PANEL * OVERSAMPLING;
    BufferedImage picture =
        new BufferedImage(columns * panel, 2 * panel, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = picture.createGraphics();
    pen.setPaint(new GradientPaint(0, 0, new Color(0x161c2e), 0, 2 * panel, new Color(0x0a0d16)));
    pen.fillRect(0, 0, picture.getWidth(), picture.getHeight());
    for (int column = 0; column < columns; column++) {
      int layer = column * (maze.layers() - 1) / Math.max(1, columns - 1);
      MazeMesh mesh = maze.nodesIn(layer) <= MOST_CELLS ? MazeMesh.build(jobs, maze, layer) : null;
      for (int row = 0; row < 2; row++) {
        Graphics2D part = (Graphics2D) pen.create(column * panel, row * panel, panel, panel);
        new LayerPortrait(walk, layer, row == 1, panel, part).draw(mesh);
        part.dispose();
      }
    }
    pen.dispose();
    return reduced(picture);
  }

  /** Smoothing each triangle by itself would leave seams between them. */
  private static BufferedImage reduced(BufferedImage large) {
    int width = large.getWidth() / OVERSAMPLING;
    int height = large.getHeight() / OVERSAMPLING;
    BufferedImage small = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = small.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    pen.drawImage(large, 0, 0, width, height, null);
    pen.dispose();
    return small;
  }
}
