package dev.bustle.entities.schema;

import dev.bustle.entities.BufferElement;
import dev.bustle.entities.Children;
import dev.bustle.entities.Component;
import dev.bustle.entities.Default;
import dev.bustle.entities.Name;
import dev.bustle.entities.Parent;
import dev.bustle.entities.SharedComponent;
import dev.bustle.entities.Switchable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads a component's class, and says what is wrong with a bad one. */
public final class Declarations {
  private Declarations() {}

  public static Schema read(Class<?> type) {
    Name renamed = type.getAnnotation(Name.class);
    String name = renamed == null ? type.getSimpleName() : renamed.value();
    if (name.isBlank() || name.length() > Schema.MAX_NAME) {
      throw bad(type, "its name must have 1 to " + Schema.MAX_NAME + " characters. Use @Name");
    }
    Kind kind = kindOf(type);
    if (kind == Kind.UNSTORED) {
      return Schema.ofObject(name, kind);
    }
    List<Field> fields = getters(type).values().stream().map(get -> field(type, get)).toList();
    if (fields.size() > Schema.MAX_FIELDS) {
      throw bad(type, "it has over " + Schema.MAX_FIELDS + " fields. Split it");
    }
    Schema plain = new Schema(name, kind, fields, -1);
    return Switchable.class.isAssignableFrom(type)
        ? new Schema(name, kind, fields, plain.indexOf("enabled"))
        : plain;
  }

  /** Returns the getters by name, since reflection's order differs between JDKs. */
  public static SortedMap<String, Method> getters(Class<?> type) {
    List<Method> methods =
        Stream.of(type.getMethods())
            .filter(method -> Modifier.isAbstract(method.getModifiers()))
            .sorted(Comparator.comparing(Method::toString))
            .toList();
    SortedMap<String, Method> getters = new TreeMap<>();
    for (Method method : methods) {
      if (method.getParameterCount() == 0 && method.getReturnType() != void.class) {
        getters.put(method.getName(), method);
      }
    }
    Set<String> unset = new TreeSet<>(getters.keySet());
    for (Method method : methods) {
      Method getter = getters.get(method.getName());
      if (getter != null && isSetterOf(getter, method)) {
        unset.remove(method.getName());
      } else if (getter == null || method.getParameterCount() > 0) {
        throw bad(
            type,
            method.getName()
                + "(...) is not half of a field. Declare a field as a pair, such as \"float x(); void x(float x);\", and give any other method a default body");
      }
    }
    for (Method getter : getters.values()) {
      requireStorable(type, getter);
      if (unset.contains(getter.getName()) && type != Parent.class && type != Children.class) {
        throw bad(
            type,
            "%1$s() has no setter. Add \"void %1$s(%2$s %1$s);\""
                .formatted(getter.getName(), getter.getReturnType().getSimpleName()));
      }
    }
    return getters;
  }

  private static Kind kindOf(Class<?> type) {
    boolean component = Component.class.isAssignableFrom(type);
    boolean element = BufferElement.class.isAssignableFrom(type);
    boolean shared = SharedComponent.class.isAssignableFrom(type);
    if (type.isPrimitive()) {
      throw bad(type, "it is a primitive. Make it a field of an interface that extends Component");
    }
    if (!component && !element) {
      return Kind.UNSTORED;
    }
    if (!type.isInterface() || type.isSealed()) {
      throw bad(type, "it is a class or sealed. Make it an interface that is not sealed");
    }
    if ((component && element) || (shared && Switchable.class.isAssignableFrom(type))) {
      throw bad(
          type,
          "it is of two kinds. Extend only one of Component, Switchable, SharedComponent and BufferElement");
    }
    return element ? Kind.BUFFER : shared ? Kind.SHARED : Kind.VALUE;
  }

  private static boolean isSetterOf(Method getter, Method method) {
    return method.getReturnType() == void.class
        && List.of(method.getParameterTypes()).equals(List.of(getter.getReturnType()));
  }

  private static FieldKind requireStorable(Class<?> type, Method getter) {
    Class<?> value = getter.getReturnType();
    FieldKind kind = FieldKind.of(value);
    if (kind == null || (value.isEnum() && value.getEnumConstants().length == 0)) {
      throw bad(
          type,
          "%s() returns %s. A field is a primitive, an Entity, or an enum with a constant. Keep a list in a BufferElement, and anything else in a plain-object component"
              .formatted(getter.getName(), value.getSimpleName()));
    }
    return kind;
  }

  private static Field field(Class<?> type, Method getter) {
    FieldKind kind = requireStorable(type, getter);
    Object[] values = getter.getReturnType().getEnumConstants();
    List<String> constants =
        values == null ? List.of() : Stream.of(values).map(v -> ((Enum<?>) v).name()).toList();
    Default given = getter.getAnnotation(Default.class);
    if (given == null) {
      return new Field(getter.getName(), kind, 0, constants);
    }
    long initial = kind.toBits(given.value());
    boolean fits = kind.isFloating() || kind.toNumber(initial) == given.value();
    if (!fits || kind == FieldKind.ENUM || kind == FieldKind.ENTITY) {
      throw bad(
          type,
          "@Default(%s) does not fit %s(). Use a number in the field's range, or 1 for true"
              .formatted(given.value(), getter.getName()));
    }
    return new Field(getter.getName(), kind, initial, constants);
  }

  private static IllegalArgumentException bad(Class<?> type, String why) {
    return new IllegalArgumentException(type.getName() + " cannot be a component: " + why + ".");
  }
}
