package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.store.ComponentType;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.ResourceToken;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a query has declared. Only a fresh copy is ever changed. */
final class Spec {
  final World world;
  final List<Parameter> parameters = new ArrayList<>();
  final List<ComponentType> with = new ArrayList<>();
  final List<ComponentType> without = new ArrayList<>();
  final List<List<ComponentType>> any = new ArrayList<>();
  final List<ComponentType> changed = new ArrayList<>();
  final List<Where> where = new ArrayList<>();
  final List<ResourceToken> reads = new ArrayList<>();
  final List<ResourceToken> writes = new ArrayList<>();
  final List<Spec> nested = new ArrayList<>();
  JobHandle after = JobHandle.NONE;
  boolean includesDisabled;
  @Nullable String name;

  final Selection selection = new Selection(this);
  private volatile @Nullable Spec filters;

  record Parameter(Role role, @Nullable ComponentType typeOrNull) {
    ComponentType type() {
      return requireNonNull(typeOrNull);
    }
  }

  record Where(ComponentType type, Predicate<Object> test) {}

  Spec(World world) {
    this.world = world;
  }

  Spec edited(Consumer<Spec> edit) {
    world.gate.requireCaller("build a query");
    Spec copy = copyOfFilters();
    copy.parameters.addAll(parameters);
    copy.reads.addAll(reads);
    copy.writes.addAll(writes);
    copy.nested.addAll(nested);
    copy.after = after;
    edit.accept(copy);
    for (ComponentType type : copy.filtered()) {
      if (!copy.reads.contains(type.token)) {
        copy.reads.add(type.token);
      }
    }
    return copy;
  }

  Spec plus(Role role) {
    return edited(copy -> copy.parameters.add(new Parameter(role, null)));
  }

  Spec plus(Role role, Class<?> declared) {
    return edited(copy -> copy.add(role, declared));
  }

  /** Returns a query of the same entities that reads only what it needs to pick them. */
  Spec filtersOnly() {
    Spec known = filters;
    return known != null ? known : rememberFilters();
  }

  List<ComponentType> types(Class<?>... declared) {
    return Stream.of(declared).map(world.registry::type).toList();
  }

  boolean has(Role role) {
    for (Parameter parameter : parameters) {
      if (parameter.role == role) {
        return true;
      }
    }
    return false;
  }

  boolean recordsCommands() {
    return has(Role.COMMANDS)
        || (!nested.isEmpty() && nested.stream().anyMatch(inner -> inner.has(Role.COMMANDS)));
  }

  private synchronized Spec rememberFilters() {
    if (filters != null) {
      return filters;
    }
    Spec copy = copyOfFilters();
    copy.filtered().forEach(type -> copy.reads.add(type.token));
    filters = copy;
    return copy;
  }

  private void add(Role role, Class<?> declared) {
    ComponentType type = world.registry.type(declared);
    if (type.kind() == Kind.BUFFER
        && !role.isBuffer()
        && role != Role.LOOKUP
        && role != Role.WRITE_LOOKUP) {
      throw Edits.isBuffer(type.name());
    }
    if (role.writes()) {
      Edits.requireUnmanaged(declared);
      if (type.kind() == Kind.SHARED) {
        throw new IllegalArgumentException(
            type.name() + " is shared, so a query can only read it. Change it with commands.add.");
      }
    }
    parameters.add(new Parameter(role, type));
    (role.writes() ? writes : reads).add(type.token);
    if (role.isRequired()) {
      with.add(type);
    }
  }

  /** Returns the components whose switches or change versions decide what is visited. */
  private List<ComponentType> filtered() {
    Stream<ComponentType> named =
        Stream.concat(Stream.of(with, without), any.stream()).flatMap(List::stream);
    return Stream.concat(named.filter(this::isSwitched), changed.stream()).toList();
  }

  boolean isSwitched(ComponentType type) {
    return !includesDisabled && type.schema.switchField() >= 0;
  }

  private Spec copyOfFilters() {
    Spec copy = new Spec(world);
    copy.with.addAll(with);
    copy.without.addAll(without);
    copy.any.addAll(any);
    copy.changed.addAll(changed);
    copy.where.addAll(where);
    copy.includesDisabled = includesDisabled;
    copy.name = name;
    return copy;
  }
}
