package dev.bustle.plugins.kernel;

import dev.bustle.bindings.PluginLibrary;
import dev.bustle.plugins.KernelException;
import dev.bustle.plugins.KernelSignature;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** A kernel of an open library. */
record NativeCode(PluginLibrary library, int index, KernelSignature signature, String isa)
    implements KernelCode {
  static NativeCode of(PluginLibrary library, int index, String isa) {
    PluginLibrary.Declaration declared = library.kernels().get(index);
    KernelSignature signature = KernelSignature.named(declared.name());
    for (PluginLibrary.Column column : declared.columns()) {
      Class<?> type = Element.numbered(column.type()).type;
      signature =
          switch (column.access()) {
            case 0 -> signature.reads(column.name(), type);
            case 1 -> signature.writes(column.name(), type);
            case 2 -> signature.table(column.name(), type);
            default ->
                throw new IllegalArgumentException(
                    column.access()
                        + " is no access. Use BUSTLE_READ, BUSTLE_WRITE or BUSTLE_TABLE.");
          };
    }
    for (PluginLibrary.Parameter parameter : declared.parameters()) {
      signature =
          signature.parameter(
              parameter.name(), Element.numbered(parameter.type()).type, parameter.usual());
    }
    String components = declared.system();
    if (components != null) {
      signature =
          signature.asSystem(
              Stream.of(components.split(",", -1))
                  .map(String::strip)
                  .filter(name -> !name.isEmpty())
                  .toArray(String[]::new));
    }
    return new NativeCode(library, index, signature, isa);
  }

  @Override
  public void run(ByteBuffer[] columns, long[] parameters, int first, int count) {
    String error = library.run(index, columns, parameters, first, count);
    if (error != null) {
      throw new KernelException(signature.name(), error);
    }
  }
}
