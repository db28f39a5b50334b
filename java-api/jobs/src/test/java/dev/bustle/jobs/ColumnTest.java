package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One contract for every column type, against a plain array. The types share no interface. */
class ColumnTest {
  private static final int LENGTH = 20;

  record Kind(Class<? extends Column> type, Class<?> element, Class<? extends Buffer> buffer) {
    Object array(int length, int first) {
      Object array = Array.newInstance(element, length);
      for (int i = 0; i < length; i++) {
        Array.setByte(array, i, (byte) (first + i));
      }
      return array;
    }

    Buffer wrap(Object array) throws Throwable {
      return (Buffer) call(buffer, "wrap", array);
    }

    Column allocate(int length) throws Throwable {
      return (Column) call(type, "allocate", "c", length);
    }
  }

  static Stream<Kind> kinds() {
    return Stream.of(
        new Kind(FloatColumn.class, float.class, FloatBuffer.class),
        new Kind(IntColumn.class, int.class, IntBuffer.class),
        new Kind(LongColumn.class, long.class, LongBuffer.class),
        new Kind(DoubleColumn.class, double.class, DoubleBuffer.class),
        new Kind(ByteColumn.class, byte.class, ByteBuffer.class),
        new Kind(NativeFloatColumn.class, float.class, FloatBuffer.class),
        new Kind(NativeIntColumn.class, int.class, IntBuffer.class),
        new Kind(NativeByteColumn.class, byte.class, ByteBuffer.class));
  }

  /** Calls the public method of this name that takes these arguments. */
  private static Object call(Object target, String name, Object... arguments) throws Throwable {
    Class<?> type = target instanceof Class<?> named ? named : target.getClass();
    for (Method method : type.getMethods()) {
      if (method.getName().equals(name)) {
        try {
          return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
          throw e.getCause();
        } catch (IllegalArgumentException anotherOverload) {
          // The next may fit.
        }
      }
    }
    throw new AssertionError(type + " has no such " + name);
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void behavesLikeAnArray(Kind kind) throws Throwable {
    Column column = kind.allocate(LENGTH);
    Object model = Array.newInstance(kind.element(), LENGTH);
    Random random = new Random(3);
    for (int step = 0; step < 200; step++) {
      int index = random.nextInt(LENGTH);
      int count = random.nextInt(LENGTH - index + 1);
      Object source = kind.array(LENGTH + 2, step);
      Buffer buffer = kind.wrap(source).position(2);
      switch (step % 4) {
        case 0 -> {
          call(column, "set", index, (byte) step);
          Array.setByte(model, index, (byte) step);
        }
        case 1 -> {
          call(column, "fill", index, index + count, (byte) step);
          for (int i = index; i < index + count; i++) {
            Array.setByte(model, i, (byte) step);
          }
        }
        case 2 -> {
          call(column, "copyFrom", source, 1, index, count);
          System.arraycopy(source, 1, model, index, count);
        }
        default -> {
          call(column, "copyFrom", buffer, index, count);
          System.arraycopy(source, 2, model, index, count);
          assertThat(buffer.position()).isEqualTo(2 + count);
        }
      }
      assertThat(call(column, "toArray")).isEqualTo(model);
      assertThat(call(column, "get", index)).isEqualTo(Array.get(model, index));
    }
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void copiesWholeAndInPart(Kind kind) throws Throwable {
    Column column = kind.allocate(LENGTH);
    call(column, "copyFrom", kind.array(LENGTH, 50));
    Buffer whole = kind.wrap(kind.array(LENGTH, 0));
    call(column, "copyTo", whole);
    assertThat(whole.array()).isEqualTo(kind.array(LENGTH, 50));

    call(column, "copyFrom", kind.wrap(kind.array(LENGTH, 10)));
    Buffer part = kind.wrap(kind.array(5, 0));
    call(column, "copyTo", 3, part, 1);
    call(column, "copyTo", 4, part, 2);
    call(column, "copyTo", 6, part.array(), 3, 2);
    assertThat(part.position()).isEqualTo(3);
    assertThat(part.array()).isEqualTo(kind.array(5, 13));
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void refusesWhatDoesNotFitAndChangesNothing(Kind kind) throws Throwable {
    Column column = kind.allocate(LENGTH);
    Object shorter = kind.array(LENGTH - 1, 1);
    Object longer = kind.array(LENGTH + 1, 1);
    Object[][] misuses = {
      {"fill", -1, 3, (byte) 1},
      {"fill", 3, 2, (byte) 1},
      {"fill", 5, Integer.MIN_VALUE, (byte) 1},
      {"copyFrom", shorter},
      {"copyFrom", longer},
      {"copyFrom", kind.wrap(shorter)},
      {"copyFrom", kind.wrap(longer)},
      {"copyFrom", longer, Integer.MAX_VALUE, 0, 2},
      {"copyFrom", longer, 0, 1, Integer.MAX_VALUE},
      {"copyTo", shorter},
      {"copyTo", kind.wrap(shorter)},
      {"copyTo", 0, longer, -1, 1}
    };
    for (Object[] misuse : misuses) {
      Object[] arguments = Arrays.copyOfRange(misuse, 1, misuse.length);
      assertThatIndexOutOfBoundsException()
          .isThrownBy(() -> call(column, (String) misuse[0], arguments))
          .withMessageContaining("\"c\"");
    }
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> call(column, "get", LENGTH))
        .withMessageContaining("20");
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> call(column, "set", -1, (byte) 1))
        .withMessageContaining("-1");
    assertThat(call(column, "toArray")).isEqualTo(Array.newInstance(kind.element(), LENGTH));
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void refusesImpossibleLengths(Kind kind) throws Throwable {
    assertThat(kind.allocate(0).length()).isZero();
    assertThatIllegalArgumentException().isThrownBy(() -> kind.allocate(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> kind.allocate(Integer.MAX_VALUE));
  }

  @Test
  void aNativeSizeInBytesCannotOverflow() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> NativeFloatColumn.allocate("c", (1 << 30) + 1))
        .withMessageContaining("0 to 536870909");
  }
}
