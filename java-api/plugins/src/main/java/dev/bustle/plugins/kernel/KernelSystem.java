package dev.bustle.plugins.kernel;

import dev.bustle.entities.EntitySystem;
import dev.bustle.entities.Query;
import dev.bustle.entities.Tick;
import dev.bustle.entities.World;
import dev.bustle.plugins.KernelSignature;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a kernel whose columns are named after fields. It looks the components up in each update,
 * because another plugin's reload may have replaced their classes.
 */
public record KernelSystem(LoadedKernel kernel) implements EntitySystem {
  @Override
  public void create(World world) {
    var unused = bind(world, 0, 0, 0).declare(entities(world));
  }

  @Override
  public void update(Tick tick) {
    World world = tick.world();
    bind(world, tick.deltaTime(), tick.time(), tick.number())
        .schedule(entities(world), /* parallel= */ true);
  }

  private Query<?> entities(World world) {
    return world
        .query()
        .with(
            kernel.signature().system().orElseThrow().stream()
                .map(name -> world.component(name).type())
                .toArray(Class<?>[]::new));
  }

  private ChunkRun bind(World world, double dt, double time, long tick) {
    KernelSignature signature = kernel.signature();
    Map<String, BoundField> fields = new HashMap<>();
    for (KernelSignature.Column column : signature.columns()) {
      int dot = column.name().lastIndexOf('.');
      if (dot < 0 || column.access() == KernelSignature.Access.TABLE) {
        throw Arguments.refusal(
            signature,
            "is a system, so \"%s\" must be a field's rows. Name it like \"Position.x\"."
                .formatted(column.name()));
      }
      Class<?> component = world.component(column.name().substring(0, dot)).type();
      fields.put(column.name(), BoundField.of(component, column.name().substring(dot + 1)));
    }
    Map<String, Number> clock =
        new HashMap<>(Map.<String, Number>of("dt", dt, "time", time, "tick", tick));
    clock
        .keySet()
        .retainAll(signature.parameters().stream().map(KernelSignature.Parameter::name).toList());
    return new ChunkRun(kernel.code(), fields, Map.of(), clock);
  }
}
