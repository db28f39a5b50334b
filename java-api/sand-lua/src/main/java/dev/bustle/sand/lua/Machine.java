package dev.bustle.sand.lua;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleBinaryOperator;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.luajit.LuaJit;

/** A LuaJIT state with the runtime loaded. One thread at a time may use it, and must close it. */
final class Machine implements AutoCloseable {
  /** How many are open, which no collector would notice. */
  static final AtomicInteger OPEN = new AtomicInteger();

  private static final List<String> RUNTIME =
      List.of(
          "api",
          "dice",
          "globals",
          "grid",
          "journal",
          "meter",
          "mods",
          "operators",
          "patterns",
          "rows",
          "strings",
          "tables");

  private static final Map<String, DoubleBinaryOperator> STRICT_MATH =
      Map.ofEntries(
          Map.entry("sin", (x, y) -> StrictMath.sin(x)),
          Map.entry("cos", (x, y) -> StrictMath.cos(x)),
          Map.entry("tan", (x, y) -> StrictMath.tan(x)),
          Map.entry("asin", (x, y) -> StrictMath.asin(x)),
          Map.entry("acos", (x, y) -> StrictMath.acos(x)),
          Map.entry("atan", (x, y) -> StrictMath.atan(x)),
          Map.entry("sinh", (x, y) -> StrictMath.sinh(x)),
          Map.entry("cosh", (x, y) -> StrictMath.cosh(x)),
          Map.entry("tanh", (x, y) -> StrictMath.tanh(x)),
          Map.entry("exp", (x, y) -> StrictMath.exp(x)),
          Map.entry("log", (x, y) -> StrictMath.log(x)),
          Map.entry("log10", (x, y) -> StrictMath.log10(x)),
          Map.entry("atan2", StrictMath::atan2),
          Map.entry("pow", StrictMath::pow));

  /** Where the table of {@code entry.lua} stays on the stack. */
  private static final int ENTRY = 1;

  private final Lua lua = new LuaJit();

  Machine() {
    OPEN.incrementAndGet();
    lua.openLibraries();
    lua.getGlobal("package");
    lua.getField(-1, "preload");
    for (String module : RUNTIME) {
      load(resource(module), module);
      lua.setField(-2, module);
    }
    lua.getField(-2, "loaded");
    push(STRICT_MATH);
    lua.setField(-2, "strict");
    lua.setTop(0);
    load(resource("entry"), "entry");
    lua.pCall(0, 1);
  }

  /**
   * Calls a function of {@code entry.lua}, and returns the table that it gives, or an empty one.
   */
  Fields call(String function, Object... arguments) {
    try {
      lua.getField(ENTRY, function);
      for (Object argument : arguments) {
        push(argument);
      }
      lua.pCall(arguments.length, 1);
      return lua.isTable(-1) ? table() : Fields.NONE;
    } finally {
      lua.setTop(ENTRY);
    }
  }

  @Override
  public void close() {
    lua.close();
    OPEN.decrementAndGet();
  }

  private void push(Object value) {
    if (value instanceof Number number) {
      lua.push((Number) number.doubleValue());
    } else if (value instanceof Boolean truth) {
      lua.push(truth.booleanValue());
    } else if (value instanceof String text) {
      pushText(text);
    } else if (value instanceof DoubleBinaryOperator operator) {
      lua.push((JFunction) state -> apply(operator, state));
    } else if (value instanceof List<?> list) {
      lua.newTable();
      for (int index = 0; index < list.size(); index++) {
        push(list.get(index));
        lua.rawSetI(-2, index + 1);
      }
    } else {
      lua.newTable();
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        push(entry.getKey());
        push(entry.getValue());
        lua.rawSet(-3);
      }
    }
  }

  private static int apply(DoubleBinaryOperator operator, Lua state) {
    double result = operator.applyAsDouble(state.toNumber(1), state.toNumber(2));
    state.push((Number) result);
    return 1;
  }

  /** JNI's strings are not quite UTF-8, so the bytes go as a literal. */
  private void pushText(String text) {
    StringBuilder literal = new StringBuilder("return '");
    for (byte unit : text.getBytes(UTF_8)) {
      literal.append('\\').append(unit & 0xFF);
    }
    load((literal + "'").getBytes(UTF_8), "text");
    lua.pCall(0, 1);
  }

  private Fields table() {
    Map<Object, Object> values = new HashMap<>();
    lua.checkStack(3);
    for (lua.pushNil(); lua.next(-2) != 0; lua.pop(1)) {
      values.put(scalar(-2), lua.isTable(-1) ? table() : scalar(-1));
    }
    return new Fields(values);
  }

  private Object scalar(int index) {
    if (lua.type(index) == Lua.LuaType.STRING) {
      ByteBuffer bytes = lua.rawLength(index) == 0 ? null : lua.toBuffer(index);
      return bytes == null ? "" : UTF_8.decode(bytes).toString();
    }
    return lua.isBoolean(index)
        ? (Object) lua.toBoolean(index)
        : (Object) (int) lua.toNumber(index);
  }

  private void load(byte[] source, String name) {
    lua.load(ByteBuffer.allocateDirect(source.length).put(source).flip(), "=" + name);
  }

  private static byte[] resource(String module) {
    try (InputStream in = Machine.class.getResourceAsStream(module + ".lua")) {
      return Objects.requireNonNull(in, module).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
