package dev.bustle.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Bounded reads. An exception's message is the problem and its remedy, without the file's name. */
public final class InputFile {
  private InputFile() {}

  public static String text(Path file, int maxMegabytes) throws IOException {
    // Nobody can see a byte-order mark, or the no-break spaces of text copied from a page.
    String text =
        new String(bytes(file, maxMegabytes), UTF_8).replace("\uFEFF", "").replace('\u00A0', ' ');
    if (text.indexOf('\0') >= 0) {
      throw new IOException("The file is not UTF-8 text. Save it as UTF-8.");
    }
    return text;
  }

  public static byte[] bytes(Path file, int maxMegabytes) throws IOException {
    int limit = Math.multiplyExact(maxMegabytes, 1 << 20);
    try {
      long size = Files.size(file);
      if (size <= limit) {
        // The bytes are read in pieces and then joined.
        Heap.require(size, 2, "bytes of " + file);
        // A pipe has no size, so the read is bounded too.
        try (InputStream in = Files.newInputStream(file)) {
          byte[] bytes = in.readNBytes(limit);
          if (in.read() < 0) {
            return bytes;
          }
        }
      }
    } catch (NoSuchFileException e) {
      throw new IOException("There is no such file. Check the path.", e);
    } catch (IOException e) {
      throw new IOException(
          "It cannot be read (" + Messages.reason(e) + "). Check the path and its permissions.", e);
    }
    throw new IOException(
        "The file is over the limit of " + maxMegabytes + " MB. Split or simplify it.");
  }
}
