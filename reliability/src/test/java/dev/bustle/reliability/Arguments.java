package dev.bustle.reliability;

import dev.bustle.ai.Motion;
import dev.bustle.mazes.MazeVector;
import dev.bustle.navigation.Vec3;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Makes a value of any type: a usual one, or a hostile one. */
final class Arguments {
  /** The pool has nothing of that type yet. */
  static final class Lacking extends RuntimeException {
    private static final long serialVersionUID = 1;

    Lacking() {
      super(null, null, false, false);
    }
  }

  private static final List<Integer> INTS =
      List.of(Integer.MIN_VALUE, -(1 << 30), -1, 0, 256, 1 << 16, 1 << 30, 0x7ffffffe, 0x7fffffff);
  private static final List<Long> LONGS =
      List.of(Long.MIN_VALUE, -1L, 0L, 1L << 31, 1L << 32, 1L << 62, Long.MAX_VALUE);
  private static final List<Double> REALS =
      Arrays.stream(
              "NaN Infinity -Infinity -1 -0.0 0 4.9e-324 1e-44 1e-30 1e9 -1e9 1e19 3e38 -3e38 1.7e308"
                  .split(" ", -1))
          .map(Double::valueOf)
          .toList();
  private static final List<String> TEXTS =
      List.of("", " ", "\0", "%s %n %", "\ud800", "\"<&{", "x".repeat(70_000), "-1", "=", ".");
  private static final List<String> NAMES =
      List.of(
          "x", "y", "rest", "watch", "crowd", "Unit", "group.0.speed=1", "if x is y then y is x");
  private static final List<String> SAND_NAMES =
      List.of("sand", "water", "salt", "air", "B3/S23", "3o!", "s sand\n---\ns.");

  private final Random random;
  private final Pool pool;
  private final InvocationHandler callback;

  Arguments(Random random, Pool pool, InvocationHandler callback) {
    this.random = random;
    this.pool = pool;
    this.callback = callback;
  }

  /** The owner is the class that asks, which decides what names are usual. */
  Object of(Type type, boolean hostile, Class<?> owner) {
    Class<?> raw = raw(type);
    if (raw.isPrimitive()) {
      return primitive(raw, hostile);
    }
    if (hostile && random.nextInt(4) == 0) {
      return null;
    }
    if (raw == String.class) {
      return any(hostile ? TEXTS : usualNames(owner.getPackageName()));
    }
    if (raw == Vec3.class || raw == MazeVector.class) {
      double[] xyz = {random.nextInt(40) / 2.0, 0, random.nextInt(20) / 2.0};
      xyz[random.nextInt(3)] += hostile ? any(REALS) : 0;
      return raw == Vec3.class
          ? new Vec3(xyz[0], xyz[1], xyz[2])
          : new MazeVector(xyz[0], xyz[1], xyz[2]);
    }
    if (raw.isEnum()) {
      return any(Arrays.asList(raw.getEnumConstants()));
    }
    if (Buffer.class.isAssignableFrom(raw)) {
      return buffer(raw, hostile);
    }
    if (raw.isArray() && !(raw == byte[].class && random.nextBoolean())) {
      return array(raw.getComponentType(), hostile, owner);
    }
    if (raw == List.class || raw == Collection.class) {
      return Arrays.asList((Object[]) array(raw(argument(type)), hostile, owner));
    }
    if (raw == Map.class || raw == Optional.class) {
      return raw == Map.class ? Map.of() : Optional.empty();
    }
    return object(type, raw);
  }

  <T> T any(List<T> choices) {
    if (choices.isEmpty()) {
      throw new Lacking();
    }
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<String> usualNames(String home) {
    if (home.endsWith("plugins")) {
      return List.of("Cell.value", "mode", "bump", "points");
    }
    return home.contains("sand") ? SAND_NAMES : NAMES;
  }

  private Object object(Type type, Class<?> raw) {
    if (raw == Object.class) {
      return any(pool.allOf(Motion.class));
    }
    if (raw == Class.class) {
      Class<?> bound = raw(argument(type));
      return any(
          pool.allOf(raw).stream().filter(c -> bound.isAssignableFrom((Class<?>) c)).toList());
    }
    return isCallback(raw)
        ? Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {raw}, callback)
        : any(pool.allOf(raw));
  }

  private static boolean isCallback(Class<?> type) {
    return type.isAnnotationPresent(FunctionalInterface.class)
        || type.getSimpleName().matches("EntitySystem|Body|Found|Action|RangeJob|MazeController");
  }

  private Object primitive(Class<?> type, boolean hostile) {
    double real = hostile ? any(REALS) : any(List.of(0.05, 0.25, 0.5, 1.0, 3.0));
    int whole = hostile ? any(INTS) : random.nextInt(5);
    return switch (type.getName()) {
      case "int" -> whole;
      case "long" -> hostile ? any(LONGS) : (long) whole;
      case "float" -> (float) real;
      case "double" -> real;
      case "byte" -> (byte) whole;
      case "boolean" -> random.nextBoolean();
      default -> null;
    };
  }

  private Object array(Class<?> element, boolean hostile, Class<?> owner) {
    int length = any(element.isPrimitive() ? List.of(0, 1, 2, 3, 9, 12) : List.of(0, 1, 1, 2, 3));
    Object array = Array.newInstance(element, length);
    int odd = hostile ? random.nextInt(length + 1) : -1;
    for (int i = 0; i < length; i++) {
      Array.set(array, i, of(element, i == odd, owner));
    }
    return array;
  }

  private Object buffer(Class<?> type, boolean hostile) {
    int size = hostile ? any(List.of(0, 8, 4096)) : 4096;
    ByteBuffer bytes =
        random.nextBoolean() ? ByteBuffer.allocate(size) : ByteBuffer.allocateDirect(size);
    while (hostile && bytes.hasRemaining()) {
      bytes.putLong(random.nextLong());
    }
    bytes = hostile && random.nextBoolean() ? bytes.clear().asReadOnlyBuffer() : bytes.clear();
    return switch (type.getSimpleName()) {
      case "FloatBuffer" -> bytes.asFloatBuffer();
      case "IntBuffer" -> bytes.asIntBuffer();
      case "LongBuffer" -> bytes.asLongBuffer();
      case "DoubleBuffer" -> bytes.asDoubleBuffer();
      default -> bytes;
    };
  }

  private static Type argument(Type generic) {
    return generic instanceof ParameterizedType known
        ? known.getActualTypeArguments()[0]
        : Object.class;
  }

  private static Class<?> raw(Type type) {
    if (type instanceof ParameterizedType generic) {
      return raw(generic.getRawType());
    }
    if (type instanceof GenericArrayType array) {
      return raw(array.getGenericComponentType()).arrayType();
    }
    if (type instanceof WildcardType wildcard) {
      return raw(wildcard.getUpperBounds()[0]);
    }
    return type instanceof TypeVariable<?> variable
        ? raw(variable.getBounds()[0])
        : (Class<?>) type;
  }
}
