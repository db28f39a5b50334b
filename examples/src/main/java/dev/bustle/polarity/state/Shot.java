package dev.bustle.polarity.state;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Commands;
import dev.bustle.entities.Component;
import dev.bustle.entities.Entity;

/** A shot in flight: a ship's, or with {@link Tags.Hostile} an enemy's. */
public interface Shot extends Component {
  float RADIUS = 0.22f;

  Polarity polarity();

  void polarity(Polarity polarity);

  int damage();

  void damage(int damage);

  static Entity fire(Commands commands, Motion motion, Polarity polarity, int damage) {
    Entity entity = commands.create(Shot.class, Motion.class);
    commands
        .add(entity, Motion.class)
        .moveTo(motion.x(), motion.y(), 0)
        .setVelocity(motion.vx(), motion.vy(), 0);
    Shot shot = commands.add(entity, Shot.class);
    shot.polarity(polarity);
    shot.damage(damage);
    return entity;
  }
}
