package dev.bustle.plugins.host;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.EntitySystem;
import dev.bustle.plugins.PluginContext;
import java.util.ArrayList;
import java.util.List;

/** A system that a plugin adds, and where it wants to run. */
final class SystemPlan implements PluginContext.SystemOptions {
  final String name;
  final EntitySystem system;
  final List<String> before = new ArrayList<>();
  final List<String> after = new ArrayList<>();
  final List<Class<?>> watched = new ArrayList<>();

  SystemPlan(String name, EntitySystem system) {
    this.name = requireNonNull(name, "name");
    this.system = requireNonNull(system, "system");
  }

  @Override
  public SystemPlan before(String... systems) {
    before.addAll(List.of(systems));
    return this;
  }

  @Override
  public SystemPlan after(String... systems) {
    after.addAll(List.of(systems));
    return this;
  }

  @Override
  public SystemPlan watches(Class<?>... components) {
    watched.addAll(List.of(components));
    return this;
  }

  /** Returns the options in a form that keeps no class alive. */
  List<List<String>> options() {
    return List.of(
        List.copyOf(before), List.copyOf(after), watched.stream().map(Class::getName).toList());
  }
}
