package dev.bustle.entities;

/** How a world updates, comes to rest and closes. Each step ends whole, whatever was thrown. */
final class Lifecycle {
  private final World world;
  private final Gate gate;
  private final Systems systems;

  /** A step that runs whatever was thrown before it, and does not hide that. */
  private interface Cleanup extends AutoCloseable {
    @Override
    void close();
  }

  Lifecycle(World world) {
    this.world = world;
    gate = world.gate;
    systems = world.systems;
  }

  void update(float deltaTime) {
    gate.requireNoUpdate("start another update");
    systems.requireReady(deltaTime);
    complete();
    gate.updating = true;
    try (Cleanup unused = this::endUpdate) {
      systems.update(deltaTime);
      if (Transforms.areInUse(world.store)) {
        world.scheduleTransforms();
      }
    }
  }

  void complete() {
    gate.requireNoQuery("complete its jobs");
    try (Cleanup last = systems::reportFailures;
        Cleanup first = world.commandQueue::replay) {
      gate.beforeChange("complete its jobs");
    }
  }

  /** Completes, for an action that a system may not take. */
  void settle(String action) {
    gate.requireNoUpdate(action);
    complete();
  }

  void close() {
    if (!gate.closed) {
      gate.requireNoUpdate("close the world");
      try (Cleanup last = () -> gate.closed = true;
          Cleanup first = systems.root::remove) {
        complete();
      }
    }
  }

  private void endUpdate() {
    gate.updating = false;
    complete();
  }
}
