package dev.bustle.plugins.kernel;

import dev.bustle.plugins.KernelSignature;
import java.nio.ByteBuffer;

/** What runs a kernel: a native build or the twin. */
public sealed interface KernelCode permits NativeCode, TwinCode {
  KernelSignature signature();

  String isa();

  /**
   * Takes direct buffers that start at the first row, and parameters from {@link Arguments#pack}.
   */
  void run(ByteBuffer[] columns, long[] parameters, int first, int count);
}
