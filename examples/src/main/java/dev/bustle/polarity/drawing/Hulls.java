package dev.bustle.polarity.drawing;

import static dev.bustle.viewer.draw.Sprite.circle;
import static dev.bustle.viewer.draw.Sprite.mirrored;
import static java.util.Objects.requireNonNull;

import dev.bustle.polarity.state.Breed;
import dev.bustle.viewer.draw.Sprite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The sprites of ships and enemies: plates in greys, back to front, which take a tint. */
final class Hulls {
  static final Sprite BLADE =
      plated(
          mirrored(0.97, 0, 0.1, 0.2, -0.45, 0.42, -0.95, 0.25, -0.8, 0),
          mirrored(0.45, 0, -0.35, 0.2, -0.9, 0.1));

  static final Sprite SHARD = plated(mirrored(0.9, 0.1, 0.1, 0.7, -0.3, 0.3, -0.8, 0.5, -0.5, 0));

  private static final List<Sprite> SHIPS =
      List.of(
          plated(
              mirrored(0.25, 0, -0.35, 0.72, -0.78, 0.8, -0.5, 0.3, -0.6, 0),
              mirrored(0.97, 0, 0.3, 0.2, -0.45, 0.27, -0.75, 0.14)),
          plated(
              mirrored(0.1, 0, 0, 0.4, 0.8, 0.44, 0.2, 0.7, -0.6, 0.72, -0.78, 0.5, -0.45, 0),
              mirrored(0.68, 0, 0.35, 0.22, -0.45, 0.3, -0.75, 0.14)));

  private static final Map<Breed, Sprite> ENEMIES = new EnumMap<>(Breed.class);

  static {
    for (Breed breed : Breed.values()) {
      ENEMIES.put(breed, paint(breed));
    }
  }

  private Hulls() {}

  static Sprite ship(int seat) {
    return SHIPS.get(seat);
  }

  static Sprite of(Breed breed) {
    return requireNonNull(ENEMIES.get(breed));
  }

  private static Sprite paint(Breed breed) {
    return switch (breed) {
      case DRONE ->
          plated(
              mirrored(0.3, 0, 0.1, 0.85, -0.45, 0.75, -0.85, 0.3, -0.5, 0),
              mirrored(0.9, 0, 0.3, 0.42, -0.45, 0.35, -0.6, 0));
      case SENTRY -> plated(cog(8, 0.92, 0.68), mirrored(0.95, 0.1, 0, 0.2), circle(0, 0, 0.5f));
      case WASP ->
          plated(
              mirrored(0.15, 0, -0.1, 0.9, -0.5, 0.85, -0.3, 0.1),
              mirrored(-0.2, 0.1, -0.55, 0.3, -0.97, 0),
              mirrored(0.95, 0, 0.4, 0.3, -0.25, 0.3, -0.35, 0));
      case HORNET ->
          plated(
              mirrored(0, 0, -0.6, 0.85, -0.9, 0.55, -0.5, 0.15, -0.97, 0),
              mirrored(0.2, 0.2, 0.9, 0.45, 0.3, 0.85, -0.2, 0.7, -0.25, 0),
              mirrored(0.65, 0, 0.3, 0.35, -0.35, 0.35, -0.55, 0));
      case LANCER ->
          plated(
              mirrored(0, 0.1, -0.6, 0.7, -0.95, 0.72, -0.6, 0.1),
              mirrored(0.98, 0, 0.2, 0.13, 0, 0.35, -0.4, 0.3, -0.75, 0));
      case GUNSHIP ->
          plated(
              mirrored(
                  0.2, 0.5, 0.92, 0.52, 0.92, 0.66, 0.2, 0.68, 0, 0.88, -0.65, 0.88, -0.9, 0.6,
                  -0.7, 0.3),
              mirrored(0.8, 0.14, 0.5, 0.4, -0.55, 0.52, -0.92, 0.2),
              mirrored(0.42, 0.12, 0.2, 0.3, -0.35, 0.3, -0.5, 0.1));
      case RAIDER ->
          plated(
              mirrored(0, 0.2, 0.35, 0.55, 0.95, 0.6, 0.2, 0.92, -0.5, 0.7, -0.7, 0.2),
              mirrored(0.6, 0, 0.2, 0.33, -0.4, 0.3, -0.95, 0.4, -0.7, 0));
      case BIRD -> plated(mirrored(0.9, 0, 0.2, 0.35, -0.75, 0.92, -0.35, 0.2, -0.6, 0));
      case MINION ->
          plated(
              mirrored(0.8, 0.3, 0.45, 0.92, -0.15, 0.8, -0.6, 0.3),
              mirrored(0.55, 0.22, 0.25, 0.55, -0.35, 0.25));
      case BOSS -> plated(cog(12, 0.95, 0.8), cog(6, 0.72, 0.56), circle(0, 0, 0.42f));
    };
  }

  private static Shape cog(int teeth, double outer, double inner) {
    Path2D path = new Path2D.Double();
    path.moveTo(outer, 0);
    for (int corner = 1; corner < 4 * teeth; corner++) {
      double angle = Math.PI * corner / (2 * teeth);
      double radius = corner % 4 < 2 ? outer : inner;
      path.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
    }
    path.closePath();
    return path;
  }

  private static Sprite plated(Shape... plates) {
    return new Sprite(
        pen -> {
          for (int i = 0; i < plates.length; i++) {
            float light = 0.42f + 0.3f * (i + 1) / plates.length;
            pen.setColor(new Color(0, 0, 0, 170));
            pen.setStroke(new BasicStroke(0.11f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            pen.draw(plates[i]);
            pen.setPaint(
                new GradientPaint(
                    0,
                    0,
                    new Color(light, light, light),
                    0,
                    0.8f,
                    new Color(light / 4, light / 4, light / 4),
                    true));
            pen.fill(plates[i]);
            pen.setColor(Color.WHITE);
            pen.setStroke(new BasicStroke(0.04f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            pen.draw(plates[i]);
          }
        });
  }
}
