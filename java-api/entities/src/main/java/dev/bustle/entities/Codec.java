package dev.bustle.entities;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Stores a plain-object component, so that it is rolled back, saved and hashed. Equal values must
 * give equal bytes. Files keep those bytes, so write a version first if they may change.
 */
public interface Codec<T> {
  /** Writes a value. */
  void write(T value, DataOutput out) throws IOException;

  /** Reads what {@link #write} wrote, into a new value. */
  T read(DataInput in) throws IOException;
}
