package dev.bustle.support;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UTFDataFormatException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/**
 * The frame of every binary file: eight letters, a version, a zlib stream, and the CRC-32 of all
 * that. Numbers are big-endian.
 *
 * @param magic eight ASCII letters
 * @param version the version that is written, and the latest that is read
 * @param kind what messages call such a file, as in "a world snapshot"
 */
public record StoredFormat(String magic, int version, String kind) {
  private static final int MAGIC = 8;
  private static final int HEADER = MAGIC + Integer.BYTES;
  private static final int BUFFER = 1 << 16;

  /** Writes a file's content. */
  public interface Writer {
    void write(DataOutputStream out) throws IOException;
  }

  /** Reads a file's content. Anyone can forge a checksum, so it checks every count and index. */
  public interface Reader<T> {
    T read(DataInputStream in, int version) throws IOException;
  }

  public StoredFormat {
    if (magic.length() != MAGIC) {
      throw new IllegalArgumentException("\"" + magic + "\" must have " + MAGIC + " letters.");
    }
  }

  public byte[] pack(Writer writer) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes(
        ByteBuffer.allocate(HEADER).put(magic.getBytes(US_ASCII)).putInt(version).array());
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (DataOutputStream out =
        new DataOutputStream(
            new BufferedOutputStream(new DeflaterOutputStream(bytes, deflater, BUFFER), BUFFER))) {
      writer.write(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    bytes.writeBytes(new byte[Integer.BYTES]);
    byte[] file = bytes.toByteArray();
    ByteBuffer.wrap(file).putInt(file.length - Integer.BYTES, checksum(file));
    return file;
  }

  /** An exception's message is the problem and its remedy, without the file's name. */
  public <T> T unpack(byte[] file, Reader<T> reader) throws IOException {
    if (!Arrays.equals(Arrays.copyOf(file, MAGIC), magic.getBytes(US_ASCII))) {
      throw new IOException("It is not " + kind + ". Check that it is the right file.");
    }
    int end = file.length - Integer.BYTES;
    if (end < HEADER || ByteBuffer.wrap(file).getInt(end) != checksum(file)) {
      throw damaged("its checksum is wrong");
    }
    int stored = ByteBuffer.wrap(file).getInt(MAGIC);
    if (stored < 1 || stored > version) {
      throw new IOException(
          "It has version %s, and this Bustle reads up to %s. Open it with a later Bustle."
              .formatted(stored, version));
    }
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(
                new InflaterInputStream(new ByteArrayInputStream(file, HEADER, end - HEADER)),
                BUFFER))) {
      T content = reader.read(in, stored);
      if (in.read() >= 0) {
        throw damaged("it goes on past its end");
      }
      return content;
    } catch (EOFException | ZipException | UTFDataFormatException e) {
      throw damaged("its content is cut short or garbled");
    }
  }

  /** Writes bytes, such as a file within a file, after their length. */
  public static void writeBlock(DataOutput out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  /** Reads what {@link #writeBlock} wrote, in pieces, so that a forged length costs no memory. */
  public static byte[] readBlock(DataInput in) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] piece = new byte[BUFFER];
    for (int left = in.readInt(); left > 0; left -= BUFFER) {
      in.readFully(piece, 0, Math.min(left, BUFFER));
      bytes.write(piece, 0, Math.min(left, BUFFER));
    }
    return bytes.toByteArray();
  }

  /** For readers that find a count or an index out of range. */
  public static IOException damaged(String how) {
    return new IOException("It is damaged: " + how + ". Use another copy, or save it again.");
  }

  private static int checksum(byte[] file) {
    CRC32 crc = new CRC32();
    crc.update(file, 0, file.length - Integer.BYTES);
    return (int) crc.getValue();
  }
}
