package dev.bustle.plugins.kernel;

import dev.bustle.support.NearMiss;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.TreeMap;

/** A field of a component, which stands for a kernel's column. */
public record BoundField(Class<?> component, String name, Class<?> type) {
  public static BoundField of(Class<?> component, String name) {
    Map<String, Class<?>> fields = new TreeMap<>();
    for (Method method : component.getMethods()) {
      if (method.getParameterCount() == 0 && Modifier.isAbstract(method.getModifiers())) {
        fields.put(method.getName(), method.getReturnType());
      }
    }
    Class<?> type = fields.get(name);
    if (type == null) {
      throw new IllegalArgumentException(
          "%s has no field \"%s\". %s"
              .formatted(
                  component.getSimpleName(),
                  name,
                  NearMiss.remedy(name, fields.keySet(), "fields")));
    }
    return new BoundField(component, name, type);
  }

  @Override
  public String toString() {
    return component.getSimpleName() + "." + name;
  }
}
