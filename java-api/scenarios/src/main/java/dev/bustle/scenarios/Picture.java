package dev.bustle.scenarios;

import dev.bustle.navigation.Vec3;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws a run from above. Dots, lines and ink are sized to the crowd, be it two or a million. */
final class Picture {
  private static final Color WALL = new Color(0x1c2333);
  private static final Color WALL_EDGE = new Color(0x4a5572);
  private static final Color FLOOR = new Color(0xf6f3ec);
  private static final Color NO_GOAL = new Color(0x6b7280);
  private static final int[] GOAL_COLOURS = {
    0xe03131, 0x1971c2, 0x2f9e44, 0xf08c00, 0x9c36b5, 0x0ca6b8, 0xe64980, 0x82b814,
    0x5f3dc4, 0xa65a2a, 0x12b886, 0xe0b400, 0x4dabf7, 0xff7a59, 0x0b6b5c, 0xcc70f0
  };

  /** All trails together darken the floor about this much, however many and long they are. */
  private static final double INK = 0.4;

  private static final int FEW = 1000;

  private record Stroke(Path2D path, Color colour) {}

  private final ScenarioRun run;
  private final Floor floor;
  private final Viewport view;
  private final BufferedImage image;
  private final Graphics2D pen;
  private final Map<Area, Color> goalColours = new LinkedHashMap<>();
  private final Map<Area, Color> viaColours = new LinkedHashMap<>();
  private final Color[] agentColours;

  /** The least radius of an agent's dot, in pixels. */
  private final double leastDot;

  private Picture(ScenarioRun run) {
    this.run = run;
    floor = run.scenario().floor();
    int agents = run.scenario().agents();
    view = new Viewport(floor, agents > 30_000 ? 2400 : 1600);
    image = new BufferedImage(view.width(), view.height(), BufferedImage.TYPE_INT_RGB);
    pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    leastDot = Math.max(0.5, Math.min(5, 0.14 * Math.sqrt(floorPixels() / Math.max(1, agents))));
    agentColours = new Color[agents];
    Arrays.fill(agentColours, NO_GOAL);
    for (Party party : run.cast().parties()) {
      if (!party.goals().isEmpty()) {
        Color next = new Color(GOAL_COLOURS[goalColours.size() % GOAL_COLOURS.length]);
        Color colour = goalColours.getOrDefault(party.goals().get(0), next);
        party.goals().forEach(goal -> goalColours.putIfAbsent(goal, colour));
        party.group().via().forEach(area -> viaColours.putIfAbsent(area, colour));
        party.numbers().forEach(number -> agentColours[number] = colour);
      }
    }
  }

  static BufferedImage draw(ScenarioRun run, Trails trails) {
    Picture picture = new Picture(run);
    picture.drawLevel();
    picture.tintGoals();
    picture.drawTrails(trails);
    // Outlines would hide one of a few agents, and be lost under many.
    if (run.scenario().agents() <= FEW) {
      picture.outlineGoals();
      picture.drawAgents();
    } else {
      picture.drawAgents();
      picture.outlineGoals();
    }
    picture.pen.dispose();
    return picture.image;
  }

  private double floorPixels() {
    return view.pixels(view.pixels(floor.mesh().area()));
  }

  private void drawLevel() {
    pen.setColor(WALL);
    pen.fillRect(0, 0, view.width(), view.height());
    // One path, all wound one way: triangles filled singly would show their seams.
    Path2D ground = new Path2D.Float();
    for (Patch.Triangle t : floor.patch(floor.everywhere()).triangles()) {
      boolean turned = t.twiceSignedArea() < 0;
      view.trace(ground, t.a(), turned ? t.c() : t.b(), turned ? t.b() : t.c());
    }
    pen.setColor(FLOOR);
    pen.fill(ground);
    Path2D walls = new Path2D.Float();
    floor.forEachWall((from, to) -> view.trace(walls, from, to));
    line(walls, WALL_EDGE, Math.min(1.5, view.pixels(0.3)));
  }

  private void tintGoals() {
    goalColours.forEach(
        (goal, colour) -> {
          pen.setColor(faded(colour, 0.1));
          pen.fill(shapeOf(goal));
        });
  }

  private void outlineGoals() {
    viaColours.forEach((area, colour) -> line(shapeOf(area), colour, view.width() / 1600.0));
    goalColours.forEach(
        (goal, colour) -> {
          line(shapeOf(goal), faded(Color.WHITE, 0.85), view.width() / 280.0);
          line(shapeOf(goal), colour, view.width() / 560.0);
        });
  }

  private Shape shapeOf(Area goal) {
    return goal.isPoint()
        ? disc(goal.centre(), Math.max(10, view.pixels(0.4)))
        : view.outline(goal);
  }

  private void drawTrails(Trails trails) {
    List<Stroke> strokes = new ArrayList<>();
    double[] length = {0};
    trails.forEach(
        trail -> {
          Path2D path = new Path2D.Float();
          for (Vec3 point : trail.points()) {
            length[0] += extend(path, view.pixel(point.x(), point.z()));
          }
          strokes.add(new Stroke(path, agentColours[trail.number()]));
        });
    double width = strokes.size() <= 50 ? 2.5 : 1.3;
    double strongest = agentColours.length <= FEW ? 0.6 : 0.3;
    double opacity =
        Math.max(0.04, Math.min(strongest, INK * floorPixels() / (1 + length[0] * width)));
    strokes.forEach(stroke -> line(stroke.path(), faded(stroke.colour(), opacity), width));
  }

  /** Draws on to a point, unless it is too near to show. Returns the length added. */
  private static double extend(Path2D path, Point2D.Double to) {
    Point2D last = path.getCurrentPoint();
    if (last == null) {
      path.moveTo(to.x, to.y);
      return 0;
    }
    double length = last.distance(to);
    if (length < 3) {
      return 0;
    }
    path.lineTo(to.x, to.y);
    return length;
  }

  private void drawAgents() {
    for (int number = 0; number < agentColours.length; number++) {
      Vec3 at = run.agent(number).map(run.crowd()::position).orElse(null);
      if (at != null) {
        double radius =
            Math.max(leastDot, view.pixels(run.cast().partyOf(number).group().radius()));
        Color colour = agentColours[number];
        boolean rimmed = radius >= 4;
        pen.setColor(rimmed ? colour.darker() : colour);
        pen.fill(disc(at, radius));
        if (rimmed) {
          pen.setColor(colour);
          pen.fill(disc(at, radius - 1.2));
        }
      }
    }
  }

  private Shape disc(Vec3 centre, double radius) {
    Point2D.Double at = view.pixel(centre.x(), centre.z());
    return new Ellipse2D.Double(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
  }

  private void line(Shape shape, Color colour, double width) {
    pen.setColor(colour);
    pen.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    pen.draw(shape);
  }

  private static Color faded(Color colour, double opacity) {
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
  }
}
