package dev.bustle.plugins.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bustle.plugins.PluginException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** A jar whose every entry has the right checksum. */
@SuppressWarnings("ArrayRecordComponent") // Files are told apart by identity.
public record JavaFile(Path path, Descriptor descriptor, byte[] bytes) implements PluginFile {
  private static final long MAX_UNPACKED = 1L << 30;
  private static final int MAX_DESCRIPTOR = 1 << 16;

  /** A zip ends with a record of 22 bytes, and a comment. */
  private static final int END_RECORD = 22;

  private static final int MAX_COMMENT = 0xffff;

  static JavaFile parse(Path path, byte[] bytes) {
    int tail = Math.min(bytes.length, END_RECORD + MAX_COMMENT);
    if (new String(bytes, bytes.length - tail, tail, ISO_8859_1)
            .lastIndexOf("PK\5\6", tail - END_RECORD)
        < 0) {
      throw PluginFile.damaged(path);
    }
    String text = null;
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      long room = MAX_UNPACKED;
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        if (entry.getName().equals(Descriptor.FILE)) {
          byte[] start = zip.readNBytes(MAX_DESCRIPTOR + 1);
          if (start.length > MAX_DESCRIPTOR) {
            throw new PluginException(
                path, Descriptor.FILE + " is over the limit of 64 kB. Shorten it.");
          }
          text = new String(start, UTF_8);
        }
        room -= zip.skip(room + 1);
        if (room < 0) {
          throw new PluginException(
              path, "it unpacks to over the limit of 1 GB. Keep its data elsewhere.");
        }
      }
    } catch (IOException | IllegalArgumentException e) {
      throw PluginFile.damaged(path);
    }
    if (text == null) {
      throw new PluginException(
          path, "this jar is not a plugin. Put a " + Descriptor.FILE + " at its root.");
    }
    return new JavaFile(path, Descriptor.parse(path, text), bytes);
  }
}
