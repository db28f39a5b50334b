package dev.bustle.turret.drawing;

import dev.bustle.entities.Entity;
import dev.bustle.entities.Snapshot;
import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.turret.TurretGame;
import dev.bustle.turret.TurretGame.Blast;
import dev.bustle.turret.TurretGame.Cannon;
import dev.bustle.turret.TurretGame.Enemy;
import dev.bustle.turret.TurretGame.Health;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** The field round the turret from above, x to the right and z down, in metres. */
public final class TurretPicture {
  private static final int WIDTH = 1440;
  private static final int HEIGHT = 900;
  private static final float PIXELS_PER_METRE = 30;
  private static final float REACH = WIDTH / PIXELS_PER_METRE;
  private static final int MAX_CRATERS = 150;
  private static final int BRIGHTEST_AGE = 6;
  private static final float RANGE_SQUARED = TurretGame.CANNON_RANGE * TurretGame.CANNON_RANGE;
  private static final Color GLOW = new Color(0x5fe0d0);
  private static final Color[] ENEMY_BY_HEALTH = {
    new Color(0xffd166), new Color(0xff9548), new Color(0xf0506e)
  };
  private static final Shape DART = dart();

  private record Crater(float x, float z, long tick) {}

  private final List<Crater> craters = new ArrayList<>();
  private int mostInRange;
  private @Nullable Snapshot climax;

  /** Notes where shells land, and the moment with the most enemies in range. Call it each tick. */
  public void record(World world) {
    for (Entity blast : world.query().with(Blast.class).entities()) {
      if (world.get(blast, Blast.class).age() == BRIGHTEST_AGE) {
        Transform at = world.get(blast, Transform.class);
        if (craters.size() < MAX_CRATERS) {
          craters.add(new Crater(at.x(), at.z(), world.ticks()));
        }
        keepIfClimax(world);
      }
    }
  }

  /** Goes back to the height of the battle, since its end leaves little to see. */
  public void rewindToClimax(World world) {
    if (climax != null) {
      world.restore(climax);
      craters.removeIf(crater -> crater.tick > world.ticks());
    }
  }

  /** Writes the present state as a PNG. */
  public void write(World world, TurretGame game, OutputStream out) throws IOException {
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.translate(WIDTH / 2, HEIGHT / 2);
    g.scale(PIXELS_PER_METRE, PIXELS_PER_METRE);
    drawGround(g);
    world
        .query()
        .read(Transform.class)
        .read(Health.class)
        .with(Enemy.class)
        .forEach((at, health) -> drawEnemy(g, at, health));
    world
        .query()
        .read(Transform.class)
        .read(Blast.class)
        .forEach((at, blast) -> drawBlast(g, at, blast));
    drawBase(g, (float) game.turretHealth() / TurretGame.TURRET_HEALTH);
    world
        .query()
        .read(Transform.class)
        .with(Cannon.class)
        .forEach(barrel -> drawCannon(g, barrel.yaw()));
    g.dispose();
    ImageIO.write(image, "png", out);
  }

  private void keepIfClimax(World world) {
    int[] inRange = {0};
    world
        .query()
        .with(Enemy.class)
        .read(Transform.class)
        .forEach(at -> inRange[0] += at.x() * at.x() + at.z() * at.z() < RANGE_SQUARED ? 1 : 0);
    if (inRange[0] > mostInRange) {
      mostInRange = inRange[0];
      climax = world.snapshot();
    }
  }

  private void drawGround(Graphics2D g) {
    glow(g, 0, 0, REACH * 0.6f, new Color(0x27405c), new Color(0x17253a), new Color(0x0a101c));
    g.fill(circle(0, 0, REACH));
    g.setColor(faded(Color.WHITE, 0.04f));
    g.setStroke(new BasicStroke(0.04f));
    for (float line = -REACH; line <= REACH; line += 2) {
      g.draw(new Line2D.Float(line, -REACH, line, REACH));
      g.draw(new Line2D.Float(-REACH, line, REACH, line));
    }
    for (Crater crater : craters) {
      glow(
          g,
          crater.x,
          crater.z,
          1.3f,
          faded(Color.BLACK, 0.3f),
          faded(Color.BLACK, 0.15f),
          faded(Color.BLACK, 0));
    }
    g.setColor(faded(GLOW, 0.05f));
    g.fill(circle(0, 0, TurretGame.CANNON_RANGE));
    g.setColor(faded(GLOW, 0.55f));
    g.setStroke(
        new BasicStroke(
            0.06f,
            BasicStroke.CAP_ROUND,
            BasicStroke.JOIN_ROUND,
            1,
            new float[] {0.3f, 0.328f},
            0));
    g.draw(circle(0, 0, TurretGame.CANNON_RANGE));
  }

  private static void drawEnemy(Graphics2D g, Transform at, Health health) {
    if (Math.abs(at.x()) < REACH / 2 + 1 && Math.abs(at.z()) < REACH / 2) {
      AffineTransform place = AffineTransform.getTranslateInstance(at.x(), at.z());
      place.rotate(-at.x(), -at.z());
      Color colour =
          ENEMY_BY_HEALTH[Math.max(0, Math.min(health.points(), TurretGame.ENEMY_HEALTH) - 1)];
      g.setColor(faded(colour, 0.16f));
      g.setStroke(new BasicStroke(0.1f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      g.draw(place.createTransformedShape(new Line2D.Float(-0.9f, 0, -0.1f, 0)));
      g.setColor(colour);
      g.fill(place.createTransformedShape(DART));
    }
  }

  private static void drawBlast(Graphics2D g, Transform at, Blast blast) {
    float age = (float) blast.age() / (TurretGame.BLAST_TICKS + 1);
    float radius = TurretGame.BLAST_RADIUS * Math.min(1, 0.7f + 2 * age);
    float strength = 1 - age * age;
    glow(
        g,
        at.x(),
        at.z(),
        radius,
        faded(new Color(0xfffbe0), strength),
        faded(new Color(0xffa030), 0.6f * strength),
        faded(new Color(0xff4020), 0.05f * strength));
    g.setColor(faded(new Color(0xffd9a0), 0.8f * strength));
    g.setStroke(new BasicStroke(0.07f));
    g.draw(circle(at.x(), at.z(), radius));
  }

  private static void drawBase(Graphics2D g, float health) {
    g.setColor(new Color(0x0b1320));
    g.fill(circle(0, 0, 1.5f));
    g.setColor(new Color(health > 0 ? 0x51688a : 0x232a35));
    g.fill(circle(0, 0, 1.1f));
    if (health == 0) {
      glow(
          g,
          0,
          0,
          1.4f,
          new Color(0xffb060),
          faded(new Color(0xd03010), 0.6f),
          faded(Color.BLACK, 0));
      return;
    }
    g.setColor(health > 0.3f ? GLOW : ENEMY_BY_HEALTH[2]);
    g.setStroke(new BasicStroke(0.18f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(new Arc2D.Float(-1.3f, -1.3f, 2.6f, 2.6f, 90, -360 * health, Arc2D.OPEN));
  }

  private static void drawCannon(Graphics2D g, float yaw) {
    AffineTransform turn = AffineTransform.getRotateInstance(-yaw);
    g.setColor(new Color(0xdce8f5));
    g.fill(
        turn.createTransformedShape(
            new RoundRectangle2D.Float(-0.17f, 0, 0.34f, 1.9f, 0.1f, 0.1f)));
    g.fill(
        turn.createTransformedShape(
            new RoundRectangle2D.Float(-0.26f, 1.55f, 0.52f, 0.4f, 0.15f, 0.15f)));
    g.fill(
        turn.createTransformedShape(
            new RoundRectangle2D.Float(-0.6f, -0.7f, 1.2f, 1.35f, 0.7f, 0.7f)));
    g.setColor(new Color(0x2aa89a));
    g.fill(circle(0, 0, 0.3f));
  }

  private static void glow(Graphics2D g, float x, float z, float radius, Color... outwards) {
    g.setPaint(new RadialGradientPaint(x, z, radius, new float[] {0, 0.45f, 1}, outwards));
    g.fill(circle(x, z, radius));
  }

  private static Shape circle(float x, float z, float radius) {
    return new Ellipse2D.Float(x - radius, z - radius, 2 * radius, 2 * radius);
  }

  private static Color faded(Color colour, float opacity) {
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
  }

  private static Shape dart() {
    Path2D dart = new Path2D.Float();
    dart.moveTo(0.32, 0);
    dart.lineTo(-0.24, 0.23);
    dart.lineTo(-0.1, 0);
    dart.lineTo(-0.24, -0.23);
    dart.closePath();
    return dart;
  }
}
