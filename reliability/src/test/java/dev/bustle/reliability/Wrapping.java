package dev.bustle.reliability;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bustle.support.StoredFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Changes a file under its compression and checksums, so that the change reaches the reader. */
final class Wrapping {
  private static final int MAGIC = 8;

  private Wrapping() {}

  static boolean isStoredFormat(byte[] file) {
    return new String(file, 0, 4, US_ASCII).matches("BUST|POLA");
  }

  static byte[] changeContent(byte[] file, UnaryOperator<byte[]> change) throws IOException {
    if (isStoredFormat(file)) {
      StoredFormat format = formatOf(file, 0);
      byte[] content = change.apply(format.unpack(file, (in, version) -> in.readAllBytes()));
      return format.pack(out -> out.write(content));
    }
    if (file[0] == 'P' && file[1] == 'K') {
      return changeEntries(file, change);
    }
    return file[1] == 'P' && file[2] == 'N' ? changeChunks(file, change) : change.apply(file);
  }

  static byte[] withNextVersion(byte[] file) throws IOException {
    byte[] content = formatOf(file, 0).unpack(file, (in, version) -> in.readAllBytes());
    return formatOf(file, 1).pack(out -> out.write(content));
  }

  private static StoredFormat formatOf(byte[] file, int later) {
    int version = ByteBuffer.wrap(file).getInt(MAGIC) + later;
    return new StoredFormat(new String(file, 0, MAGIC, US_ASCII), version, "a sample");
  }

  private static byte[] changeEntries(byte[] jar, UnaryOperator<byte[]> change) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(jar));
        ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        out.write(change.apply(in.readAllBytes()));
      }
    }
    return bytes.toByteArray();
  }

  /** Changes the text of a PNG, which is what Bustle reads itself. */
  private static byte[] changeChunks(byte[] png, UnaryOperator<byte[]> change) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.write(png, 0, MAGIC);
    for (int at = MAGIC; at < png.length; ) {
      int end = at + 8 + ByteBuffer.wrap(png).getInt(at);
      byte[] data = Arrays.copyOfRange(png, at + 8, end);
      data = new String(png, at + 4, 4, US_ASCII).equals("iTXt") ? change.apply(data) : data;
      CRC32 crc = new CRC32();
      crc.update(png, at + 4, 4);
      crc.update(data);
      out.writeInt(data.length);
      out.write(png, at + 4, 4);
      out.write(data);
      out.writeInt((int) crc.getValue());
      at = end + 4;
    }
    return bytes.toByteArray();
  }
}
