package dev.bustle.plugins.kernel;

import dev.bustle.backend.Backend;
import dev.bustle.plugins.KernelBatch;
import dev.bustle.plugins.KernelSignature;
import dev.bustle.plugins.KernelTwin;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/** A twin, which is given the very buffers that a native build would be. */
public record TwinCode(KernelTwin twin, KernelSignature signature) implements KernelCode {
  @Override
  public String isa() {
    return Backend.java().isa();
  }

  @Override
  public void run(ByteBuffer[] columns, long[] parameters, int first, int count) {
    twin.run(new Batch(signature, columns, parameters, first, count));
  }

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Batch(
      KernelSignature signature, ByteBuffer[] columns, long[] parameters, int first, int count)
      implements KernelBatch {
    @Override
    public FloatBuffer floats(String column) {
      return column(column, Element.FLOAT).asFloatBuffer();
    }

    @Override
    public IntBuffer ints(String column) {
      return column(column, Element.INT).asIntBuffer();
    }

    @Override
    public ByteBuffer bytes(String column) {
      return column(column, Element.BYTE);
    }

    @Override
    public LongBuffer longs(String column) {
      return column(column, Element.LONG).asLongBuffer();
    }

    @Override
    public DoubleBuffer doubles(String column) {
      return column(column, Element.DOUBLE).asDoubleBuffer();
    }

    @Override
    public double real(String parameter) {
      return Double.longBitsToDouble(parameter(parameter, /* real= */ true));
    }

    @Override
    public long integer(String parameter) {
      return parameter(parameter, /* real= */ false);
    }

    private ByteBuffer column(String name, Element element) {
      for (int slot = 0; slot < columns.length; slot++) {
        KernelSignature.Column column = signature.columns().get(slot);
        if (column.name().equals(name) && column.type() == element.type) {
          boolean whole = column.access() == KernelSignature.Access.TABLE;
          boolean written = column.access() == KernelSignature.Access.WRITE;
          ByteBuffer rows = whole ? columns[slot] : columns[slot].slice(0, count * element.bytes);
          return (written ? rows : rows.asReadOnlyBuffer()).order(ByteOrder.nativeOrder());
        }
      }
      throw undeclared(element.type + " column", name);
    }

    private long parameter(String name, boolean real) {
      for (int slot = 0; slot < parameters.length; slot++) {
        KernelSignature.Parameter parameter = signature.parameters().get(slot);
        if (parameter.name().equals(name) && Element.of(parameter.type()).isReal() == real) {
          return parameters[slot];
        }
      }
      throw undeclared(real ? "real parameter" : "integer parameter", name);
    }

    private IllegalArgumentException undeclared(String kind, String name) {
      return new IllegalArgumentException(
          "The twin asks for the %s \"%s\", but declares %s.".formatted(kind, name, signature));
    }
  }
}
