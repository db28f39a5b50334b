package dev.bustle.plugins.files;

import dev.bustle.plugins.PluginException;
import dev.bustle.support.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The bytes of a plugin, checked to be whole, and what they say. Reading runs none of its code. */
public sealed interface PluginFile permits NativeFile, JavaFile {
  int MAX_MEGABYTES = 256;

  Path path();

  Descriptor descriptor();

  static PluginFile read(Path path) {
    byte[] bytes = bytesOf(path);
    boolean isZip = bytes.length >= 2 && bytes[0] == 'P' && bytes[1] == 'K';
    return isZip ? JavaFile.parse(path, bytes) : NativeFile.parse(path, bytes);
  }

  static byte[] bytesOf(Path path) {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new PluginException(path, "this is not a plain file. Name a jar or a native library.");
    }
    try {
      return InputFile.bytes(path, MAX_MEGABYTES);
    } catch (IOException e) {
      throw new PluginException(path, String.valueOf(e.getMessage()), e);
    }
  }

  static PluginException damaged(Path path) {
    return new PluginException(path, "the file is half-written or damaged. Build it again.");
  }
}
