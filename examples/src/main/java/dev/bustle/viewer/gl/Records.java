package dev.bustle.viewer.gl;

import java.nio.IntBuffer;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;

/**
 * Vertices or instances that are gathered for an upload. It grows, and is reused without garbage.
 */
public final class Records {
  private IntBuffer words = BufferUtils.createIntBuffer(1024);

  public Records put(float value) {
    return colour(Float.floatToRawIntBits(value));
  }

  public Records put(float x, float y, float z) {
    return put(x).put(y).put(z);
  }

  public Records put(Vector3fc vector) {
    return put(vector.x(), vector.y(), vector.z());
  }

  public Records colour(int argb) {
    if (!words.hasRemaining()) {
      words = BufferUtils.createIntBuffer(2 * words.capacity()).put(words.flip());
    }
    words.put(argb);
    return this;
  }

  public void clear() {
    words.clear();
  }

  void uploadTo(GpuBuffer buffer) {
    int size = words.position();
    buffer.upload(words.flip());
    words.clear().position(size);
  }
}
