package dev.bustle.viewer.turret;

import dev.bustle.viewer.draw.Sprite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;

/** The game's sprites. */
final class Art {
  private static final Color DARK = new Color(0x141821);
  private static final Color STEEL = new Color(0x9fb0c8);
  private static final Color DULL_STEEL = new Color(0x46546e);
  private static final Color LAMP = new Color(0x6fe3ff);

  /** The steps of a walk. */
  static final List<Sprite> BEETLE =
      Stream.of(-1f, 0f, 1f, 0f).map(stride -> new Sprite(pen -> beetle(pen, stride))).toList();

  static final Sprite BASE = new Sprite(Art::base);
  static final Sprite CANNON = new Sprite(Art::cannon);

  private Art() {}

  private static void beetle(Graphics2D pen, float stride) {
    pen.setStroke(new BasicStroke(0.11f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    pen.setColor(Color.GRAY);
    for (int side = -1; side <= 1; side += 2) {
      for (int leg = -1; leg <= 1; leg++) {
        float swing = 0.16f * stride * side * (leg == 0 ? -1 : 1);
        Path2D path = new Path2D.Float();
        path.moveTo(0.25f * leg - 0.1f, 0);
        path.lineTo(0.42f * leg - 0.02f + swing / 2, 0.62f * side);
        path.lineTo(0.55f * leg - 0.12f + swing, 0.86f * side);
        pen.draw(path);
      }
    }
    pen.setColor(Color.LIGHT_GRAY);
    pen.fill(Sprite.mirrored(0.5, 0.26, 0.8, 0.28, 0.97, 0.07, 0.78, 0.15, 0.6, 0.05));
    pen.setColor(new Color(0x909090));
    pen.fill(Sprite.circle(0.42f, 0, 0.29f));
    Ellipse2D shell = new Ellipse2D.Float(-0.82f, -0.47f, 1.2f, 0.94f);
    pen.setPaint(
        new RadialGradientPaint(
            -0.05f, -0.1f, 0.8f, new float[] {0.2f, 1}, new Color[] {Color.WHITE, Color.GRAY}));
    pen.fill(shell);
    pen.setColor(DARK);
    pen.setStroke(new BasicStroke(0.06f));
    pen.draw(shell);
    pen.fill(new Rectangle2D.Float(-0.82f, -0.025f, 1.2f, 0.05f));
  }

  private static void base(Graphics2D pen) {
    pen.setColor(DARK);
    pen.fill(Sprite.mirrored(0.97, 0.4, 0.4, 0.97, -0.4, 0.97, -0.97, 0.4));
    pen.setColor(DULL_STEEL);
    pen.fill(Sprite.mirrored(0.89, 0.37, 0.37, 0.89, -0.37, 0.89, -0.89, 0.37));
    pen.setColor(DARK);
    pen.fill(Sprite.circle(0, 0, 0.66f));
    pen.setColor(LAMP);
    for (int lamp = 0; lamp < 8; lamp++) {
      pen.fill(new Rectangle2D.Float(0.74f, -0.13f, 0.06f, 0.26f));
      pen.rotate(Math.PI / 4);
    }
  }

  private static void cannon(Graphics2D pen) {
    pen.setColor(DARK);
    pen.fill(new Rectangle2D.Float(0, -0.11f, 0.9f, 0.22f));
    pen.setColor(STEEL);
    pen.fill(new Rectangle2D.Float(0, -0.075f, 0.9f, 0.15f));
    pen.fill(new Rectangle2D.Float(0.8f, -0.12f, 0.17f, 0.24f));
    Path2D housing = Sprite.mirrored(0.36, 0.16, 0.16, 0.33, -0.26, 0.33, -0.4, 0.18);
    pen.setPaint(new GradientPaint(0.3f, 0, Color.WHITE, -0.5f, 0, DULL_STEEL));
    pen.fill(housing);
    pen.setColor(DARK);
    pen.setStroke(new BasicStroke(0.035f));
    pen.draw(housing);
    pen.fill(Sprite.circle(-0.06f, 0, 0.14f));
    pen.setColor(LAMP);
    pen.fill(Sprite.circle(-0.06f, 0, 0.09f));
  }
}
