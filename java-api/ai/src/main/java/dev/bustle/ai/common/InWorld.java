package dev.bustle.ai.common;

import dev.bustle.entities.BufferElement;
import dev.bustle.entities.DynamicBuffer;
import dev.bustle.entities.Entity;
import dev.bustle.entities.EntitySystem;
import dev.bustle.entities.Query3;
import dev.bustle.entities.Tick;
import dev.bustle.entities.World;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A system that ticks one definition for each entity with its buffer and the agent's component. */
public final class InWorld<S extends BufferElement, A> implements EntitySystem {
  /** Gives the work of one update. */
  public interface Step<S extends BufferElement, A> {
    Query3.Body<DynamicBuffer<S>, Entity, A> lasting(float dt);
  }

  private final Class<S> state;
  private final Class<A> agent;
  private final Consumer<World> show;
  private final Step<S, A> step;
  private @Nullable Query3<DynamicBuffer<S>, Entity, A> query;

  public InWorld(Class<S> state, Class<A> agent, Consumer<World> show, Step<S, A> step) {
    this.state = state;
    this.agent = Objects.requireNonNull(agent, "agent");
    this.show = show;
    this.step = step;
  }

  /** Gives the world's inspector a line for each entity whose buffer has this shape. */
  public static <S extends BufferElement> void describe(
      World world, Shape shape, Class<S> type, Function<DynamicBuffer<S>, String> text) {
    world.describeWith(
        shape.name(),
        entity ->
            Optional.of(entity)
                .filter(e -> world.has(e, type))
                .map(e -> world.buffer(e, type))
                .filter(new Packing(shape)::read)
                .map(text));
  }

  @Override
  public void create(World world) {
    if (query != null) {
      throw new IllegalStateException("This system was added before. Make one for each world.");
    }
    query = world.query().writeBuffer(state).withEntity().write(agent);
    show.accept(world);
  }

  @Override
  public void update(Tick tick) {
    if (query == null) {
      throw new IllegalStateException("This system is in no world. Pass it to addSystem(...).");
    }
    query.scheduleParallel(step.lasting(tick.deltaTime()));
  }
}
