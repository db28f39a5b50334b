package dev.bustle.entities;

import dev.bustle.entities.image.Codecs;
import dev.bustle.entities.image.Image;
import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.store.ComponentType;
import dev.bustle.entities.store.Store;
import dev.bustle.entities.store.Table;
import dev.bustle.entities.view.ComponentClass;
import dev.bustle.support.NearMiss;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ties classes to a world's component types, and converts the data when a class changes. */
final class Registry implements Codecs {
  private static final int LIKELY_TYPES = 256;

  /** Forgotten when a class comes or goes, so that it keeps no class loader. */
  @Nullable Recipe lastRecipe;

  private final IdentityHashMap<Class<?>, ComponentType> byClass = new IdentityHashMap<>();

  /** By the hash of a class. It finds most types in half the dependent loads of the map. */
  private final @Nullable ComponentType[] likelyTypes = new ComponentType[LIKELY_TYPES];

  private final Store store;
  private final Gate gate;

  Registry(Store store, Gate gate) {
    this.store = store;
    this.gate = gate;
    Stream.of(Prefab.class, Parent.class, Children.class).forEach(this::type);
  }

  ComponentType type(Class<?> declared) {
    ComponentType likely = likelyTypes[slot(declared)];
    if (likely != null && likely.isBoundTo(declared)) {
      return likely;
    }
    ComponentType known = byClass.get(declared);
    return known != null ? known : firstUse(declared);
  }

  ComponentType named(String name) {
    ComponentType type = store.types().get(name);
    if (type == null) {
      throw new IllegalArgumentException(
          "The world has no component \"%s\". %s"
              .formatted(name, NearMiss.remedy(name, store.types().keySet(), "components")));
    }
    return type;
  }

  @Override
  public @Nullable Codec<Object> of(String name) {
    ComponentType type = store.types().get(name);
    return type == null ? null : type.codec;
  }

  /** Binds a class, in place of any other of its name. */
  ComponentType register(Class<?> declared, @Nullable Codec<Object> codec) {
    ComponentClass next = ComponentClass.of(declared);
    next.requireAccess();
    if (codec != null && !next.schema.kind().isObject()) {
      throw new IllegalArgumentException(
          declared.getName() + " is stored by its fields. Only a plain object takes a codec.");
    }
    Schema schema = codec == null ? next.schema : Schema.ofObject(next.schema.name(), Kind.OBJECT);
    ComponentType type = store.typeFor(schema);
    ComponentClass old = type.bound;
    if (old == next && codec == null) {
      return type;
    }
    if (old != null && old != next && old.type.getModule() == declared.getModule()) {
      throw clash(old.type, declared);
    }
    if (old != null
        && old != next
        && old.type.getPackageName().equals(Entity.class.getPackageName())) {
      throw clash(old.type, declared);
    }
    boolean objectsAreStale = old != null && old != next && type.kind() == Kind.UNSTORED;
    if (!schema.equals(type.schema) || codec != type.codec || objectsAreStale) {
      convert(type, schema, codec, objectsAreStale);
    }
    if (old != null) {
      byClass.remove(old.type);
    }
    lastRecipe = null;
    type.bound = next;
    byClass.put(declared, type);
    likelyTypes[slot(declared)] = type;
    return type;
  }

  void unregister(ClassLoader loader) {
    lastRecipe = null;
    for (ComponentType type : store.types().values()) {
      ComponentClass old = type.bound;
      if (old == null || type == store.prefab || type == store.parent || type == store.children) {
        continue;
      }
      Codec<Object> codec = type.codec;
      if (old.type.getClassLoader() == loader
          || (codec != null && codec.getClass().getClassLoader() == loader)) {
        if (type.kind().isObject()) {
          convert(type, type.schema, null, type.kind() == Kind.UNSTORED);
        }
        byClass.remove(old.type);
        type.bound = null;
      }
    }
    store.versions.structure++;
  }

  /** Returns an image's rows in this world's schemas. A type with no class takes the image's. */
  List<Table> thaw(Image image) {
    return image.thawed(
        stored -> {
          ComponentType type = store.types().get(stored.name());
          return type == null || type.bound == null ? stored : type.schema;
        },
        this);
  }

  void install(List<Table> tables, long[] freeHandles) {
    for (Table table : tables) {
      for (Schema schema : table.layout().schemas) {
        ComponentType type = store.typeFor(schema);
        if (!type.schema.equals(schema)) {
          store.clear();
          type.schema = schema;
        }
      }
    }
    store.install(tables, freeHandles);
  }

  private ComponentType firstUse(Class<?> declared) {
    ComponentType type = store.types().get(ComponentClass.of(declared).schema.name());
    if (type != null && type.bound != null) {
      throw clash(type.bound.type, declared);
    }
    return register(declared, null);
  }

  private void convert(
      ComponentType type, Schema schema, @Nullable Codec<Object> codec, boolean drop) {
    gate.beforeChange("convert the stored values of " + type.name());
    String name = type.name();
    Image image = Image.copyOf(store, other -> other.equals(name) ? type.codec : null);
    List<Table> tables =
        image.thawed(
            stored -> !stored.name().equals(name) ? stored : drop ? null : schema,
            other -> other.equals(name) ? codec : null);
    store.clear();
    type.schema = schema;
    type.codec = codec;
    store.install(tables, image.freeHandles());
  }

  private static int slot(Class<?> declared) {
    return System.identityHashCode(declared) & (LIKELY_TYPES - 1);
  }

  private static IllegalArgumentException clash(Class<?> first, Class<?> second) {
    return new IllegalArgumentException(
        "%s and %s are both named \"%s\" in this world. Give one another name with @Name. If the second is from a new class loader and replaces the first, pass it to world.register(...)."
            .formatted(first.getName(), second.getName(), ComponentClass.of(first).schema.name()));
  }
}
