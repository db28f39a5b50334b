package dev.bustle.plugins;

import java.nio.FloatBuffer;

/** A twin with a classic slip: it rounds once where the kernel rounds twice. */
public final class FusedTwin implements KernelTwin {
  @Override
  public KernelSignature signature() {
    return KernelSignature.named("advance")
        .writes("x", float.class)
        .reads("v", float.class)
        .parameter("dt", float.class);
  }

  @Override
  public void run(KernelBatch batch) {
    FloatBuffer x = batch.floats("x");
    FloatBuffer v = batch.floats("v");
    for (int i = 0; i < batch.count(); i++) {
      x.put(i, Math.fma(v.get(i), (float) batch.real("dt"), x.get(i)));
    }
  }
}
