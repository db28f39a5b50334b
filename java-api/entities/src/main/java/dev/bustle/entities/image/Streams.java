package dev.bustle.entities.image;

import dev.bustle.entities.store.Encoded;
import dev.bustle.entities.store.LongList;
import dev.bustle.support.StoredFormat;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Lists and maps in a file. Memory is taken as data arrives, never on the word of a count. */
final class Streams {
  private static final int MAX_NAMES = 1 << 20;

  interface Reader<T> {
    T read() throws IOException;
  }

  interface Writer<T> {
    void write(T value) throws IOException;
  }

  private Streams() {}

  static void require(boolean sound, String otherwise) throws IOException {
    if (!sound) {
      throw StoredFormat.damaged(otherwise);
    }
  }

  static int count(DataInputStream in, int most) throws IOException {
    int count = in.readInt();
    require(count >= 0 && count <= most, "a count is out of range");
    return count;
  }

  static ByteBuffer read(DataInputStream in, int length) throws IOException {
    byte[] bytes = in.readNBytes(length);
    if (bytes.length < length) {
      throw new EOFException();
    }
    return ByteBuffer.wrap(bytes);
  }

  static void writeBytes(DataOutputStream out, Encoded value) throws IOException {
    out.writeInt(value.bytes.length);
    out.write(value.bytes);
  }

  @SuppressWarnings("ByteBufferBackingArray") // It wraps a whole array.
  static Encoded readBytes(DataInputStream in) throws IOException {
    return new Encoded(read(in, count(in, Integer.MAX_VALUE - 8)).array());
  }

  static void writeLongs(DataOutputStream out, long[] values) throws IOException {
    out.writeInt(values.length);
    for (long value : values) {
      out.writeLong(value);
    }
  }

  static long[] readLongs(DataInputStream in, int count) throws IOException {
    LongList values = new LongList();
    for (int i = 0; i < count; i++) {
      values.add(in.readLong());
    }
    return values.toArray();
  }

  static <T> void writeMap(DataOutputStream out, SortedMap<String, T> map, Writer<T> values)
      throws IOException {
    out.writeInt(map.size());
    for (Map.Entry<String, T> entry : map.entrySet()) {
      out.writeUTF(entry.getKey());
      values.write(entry.getValue());
    }
  }

  static <T> SortedMap<String, T> readMap(DataInputStream in, Reader<T> values) throws IOException {
    SortedMap<String, T> map = new TreeMap<>();
    for (int left = count(in, MAX_NAMES); left > 0; left--) {
      String name = in.readUTF();
      require(map.isEmpty() || map.lastKey().compareTo(name) < 0, "its names are out of order");
      map.put(name, values.read());
    }
    return map;
  }

  static <E extends Enum<E>> E readConstant(DataInputStream in, Class<E> type) throws IOException {
    try {
      return Enum.valueOf(type, in.readUTF());
    } catch (IllegalArgumentException e) {
      throw StoredFormat.damaged("it has an unknown type");
    }
  }
}
