package dev.bustle.entities.store;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.Codec;
import dev.bustle.entities.SnapshotException;
import dev.bustle.support.Hashes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** An object as its codec wrote it. A column holds these while the codec is absent. */
public final class Encoded {
  /** Never written. */
  public final byte[] bytes;

  public Encoded(byte[] bytes) {
    this.bytes = bytes;
  }

  public static <T> Encoded of(String name, Codec<T> codec, T value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      codec.write(value, new DataOutputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException("The codec of " + name + " could not write a value.", e);
    }
    return new Encoded(bytes.toByteArray());
  }

  public <T> T decode(String name, Codec<T> codec) {
    try {
      return requireNonNull(codec.read(new DataInputStream(new ByteArrayInputStream(bytes))));
    } catch (IOException | RuntimeException e) {
      throw new SnapshotException(
          "The stored %s is damaged, or its codec does not read what it wrote: %s"
              .formatted(name, e instanceof EOFException ? "It is cut short." : e.getMessage()),
          e);
    }
  }

  @Override
  public String toString() {
    return bytes.length + " bytes, " + Long.toHexString(hash());
  }

  public long hash() {
    return Hashes.mix(0, bytes);
  }
}
