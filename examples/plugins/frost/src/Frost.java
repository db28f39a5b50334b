package frost;

import dev.bustle.entities.Component;
import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.plugins.Plugin;
import dev.bustle.plugins.PluginContext;
import dev.bustle.sand.Material;
import dev.bustle.sand.Movement;
import dev.bustle.sand.Reaction;

/** In the turret game, enemies that come near freeze for a while. In sand, frost freezes water. */
public final class Frost implements Plugin {
  private static final float RANGE = 7;
  private static final int FROZEN_TICKS = 240;

  /** Where an enemy froze, and for how long it has stood there. */
  public interface Chill extends Component {
    float x();

    void x(float x);

    float z();

    void z(float z);

    int ticks();

    void ticks(int ticks);
  }

  @Override
  public void load(PluginContext context) {
    context.addMaterials(
        Material.named("frost")
            .withColor(0xE4F6FF)
            .withMovement(Movement.POWDER)
            .withDensity(400)
            .withReaction(Reaction.with("water").turningOtherInto("ice").withChance(0.2)));
    context.addComponents(Chill.class);
    context.world().ifPresent(world -> addSystems(context, world));
  }

  private static void addSystems(PluginContext context, World world) {
    Class<?> enemy = world.component("Enemy").type();
    context.addSystem("freeze", tick -> freeze(world, enemy));
    context.addSystem("hold", tick -> hold(world));
  }

  private static void freeze(World world, Class<?> enemy) {
    var warm = world.query().with(enemy).without(Chill.class).read(Transform.class);
    warm.withEntity()
        .withCommands()
        .scheduleParallel(
            (at, entity, commands) -> {
              if (at.x() * at.x() + at.z() * at.z() < RANGE * RANGE) {
                Chill chill = commands.add(entity, Chill.class);
                chill.x(at.x());
                chill.z(at.z());
              }
            });
  }

  private static void hold(World world) {
    var chilled = world.query().write(Chill.class).write(Transform.class);
    chilled.scheduleParallel(
        (chill, at) -> {
          if (chill.ticks() < FROZEN_TICKS) {
            chill.ticks(chill.ticks() + 1);
            at.position(chill.x(), at.y(), chill.z());
          }
        });
  }
}
