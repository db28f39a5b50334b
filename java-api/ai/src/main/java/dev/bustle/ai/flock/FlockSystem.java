package dev.bustle.ai.flock;

import dev.bustle.ai.Axes;
import dev.bustle.ai.FlockSettings;
import dev.bustle.ai.Motion;
import dev.bustle.ai.common.Limits;
import dev.bustle.entities.Entity;
import dev.bustle.entities.EntitySystem;
import dev.bustle.entities.Query1;
import dev.bustle.entities.Query2;
import dev.bustle.entities.Tick;
import dev.bustle.entities.World;
import dev.bustle.jobs.Resource;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Copies entities' motions into a flock, ticks it, and copies them back. It keeps no state. */
public final class FlockSystem implements EntitySystem {
  private record Queries(Query2<Motion, Entity> gather, Query1<Motion> scatter) {}

  private final Resource token = Resource.of("flock");
  private final Birds birds = new Birds(Axes.XYZ);
  private final Stages stages = new Stages(birds);
  private final Class<?> member;
  private final Function<Tick, FlockSettings> settings;
  private @Nullable Queries queries;

  public FlockSystem(Class<?> member, Function<Tick, FlockSettings> settings) {
    this.member = Objects.requireNonNull(member, "member");
    this.settings = Objects.requireNonNull(settings, "settings");
  }

  @Override
  public void create(World world) {
    if (queries != null) {
      throw new IllegalStateException("This system was added before. Make one for each world.");
    }
    queries =
        new Queries(
            world.query().read(Motion.class).withEntity().with(member).writes(token),
            world.query().write(Motion.class).with(member).reads(token));
  }

  @Override
  public void update(Tick tick) {
    Queries members = queries;
    if (members == null) {
      throw new IllegalStateException("This system is in no world. Pass it to addSystem(...).");
    }
    FlockSettings now = settings.apply(tick);
    float dt = Limits.tick(tick.deltaTime());
    long number = tick.number();
    World world = tick.world();
    world.schedule(
        token,
        after ->
            world
                .jobs()
                .job("flock reset")
                .after(after)
                .writes(token)
                .schedule(() -> birds.clear(now.axes())));
    members.gather().schedule((motion, entity) -> birds.add(motion, entity.index()));
    world.schedule(
        token,
        after ->
            stages.schedule(world.jobs(), token, after, () -> stages.prepare(now, number, dt)));
    int[] next = {0};
    members.scatter().schedule(motion -> birds.get(next[0]++, motion));
  }
}
