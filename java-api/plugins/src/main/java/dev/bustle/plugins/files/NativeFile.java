package dev.bustle.plugins.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bustle.plugins.PluginException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A native plugin: a library with the tag of {@code plugin.h}, or one from {@code
 * bustle_add_plugin} that carries several such. Opening a library that is cut short would crash the
 * JVM, so that is ruled out here.
 *
 * @param builds whole libraries, by instruction set
 * @param twins the classes that its kernels name
 */
public record NativeFile(
    Path path, Descriptor descriptor, Map<String, byte[]> builds, Set<String> twins, boolean isElf)
    implements PluginFile {
  public static final String TWIN_TAG = "bustle-twin ";

  private static final String INTERFACE = "1";
  private static final String ELF = "\177ELF";
  private static final String MACH_O = "\317\372\355\376";
  private static final Pattern BUILD = Pattern.compile("bustle-build (\\d{1,9}) ([0-9a-f]{64})\0");
  private static final Pattern TAG =
      Pattern.compile("bustle-plugin (\\d{1,9}) (\\w{1,20}) ([^\0]{0,300})\0");
  private static final Pattern TWIN = Pattern.compile(TWIN_TAG + "([^\0]{1,1000})\0");

  public static NativeFile parse(Path path, byte[] bytes) {
    String whole = new String(bytes, ISO_8859_1);
    boolean isElf = whole.startsWith(ELF);
    if (ELF.startsWith(whole) || whole.startsWith("\0\0\0\0") || (isElf && isCutShort(bytes))) {
      throw PluginFile.damaged(path);
    }
    if (!isElf && !whole.startsWith(MACH_O)) {
      throw new PluginException(
          path, "this is not a plugin. Name a jar, or a native library such as build/libwind.so.");
    }
    Map<String, byte[]> builds = new LinkedHashMap<>();
    Set<String> twins = new LinkedHashSet<>();
    String identity = "";
    for (String build : carried(path, whole)) {
      Matcher tag = TAG.matcher(build);
      if (!tag.find()) {
        throw new PluginException(
            path,
            "this library is not a plugin: it has no tag. Use BUSTLE_PLUGIN or BUSTLE_PLUGIN_TAG in its source.");
      }
      if (!tag.group(1).equals(INTERFACE)) {
        throw new PluginException(
            path,
            "it is built for plugin interface %s, and this Bustle has %s. Build it with this release's headers."
                .formatted(tag.group(1), INTERFACE));
      }
      builds.put(tag.group(2), build.getBytes(ISO_8859_1));
      identity = utf8(tag.group(3));
      TWIN.matcher(build).results().forEach(twin -> twins.add(utf8(twin.group(1))));
    }
    int space = identity.lastIndexOf(' ');
    try {
      Descriptor descriptor =
          new Descriptor(
              Descriptor.id(identity.substring(0, Math.max(0, space))),
              Versions.version(identity.substring(space + 1)),
              Map.of());
      return new NativeFile(path, descriptor, builds, twins, isElf);
    } catch (IllegalArgumentException e) {
      throw new PluginException(path, String.valueOf(e.getMessage()), e);
    }
  }

  public boolean suitsThisSystem() {
    return isElf != System.getProperty("os.name").startsWith("Mac");
  }

  private static List<String> carried(Path path, String whole) {
    List<String> builds = new ArrayList<>();
    Matcher header = BUILD.matcher(whole);
    for (int from = 0; header.find(from); ) {
      from = Math.min(whole.length(), header.end() + Integer.parseInt(header.group(1)));
      String build = whole.substring(header.end(), from);
      if (!sha256(build).equals(header.group(2))) {
        throw PluginFile.damaged(path);
      }
      builds.add(build);
    }
    // The builds of a carrier whose headers were lost would pass for one library.
    if (builds.isEmpty() && TAG.matcher(whole).results().count() > 1) {
      throw PluginFile.damaged(path);
    }
    return builds.isEmpty() ? List.of(whole) : builds;
  }

  /** A 64-bit ELF file must hold its table of sections, which comes last, and all its segments. */
  private static boolean isCutShort(byte[] bytes) {
    ByteBuffer elf = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    try {
      if (elf.get(4) != 2 || elf.get(5) != 1) {
        return false; // It is for a processor that Bustle does not run on, and is never opened.
      }
      long end = elf.getLong(40) + (long) elf.getChar(58) * elf.getChar(60);
      for (int i = 0; i < elf.getChar(56); i++) {
        int segment = Math.toIntExact(elf.getLong(32) + (long) i * elf.getChar(54));
        end = Math.max(end, elf.getLong(segment + 8) + elf.getLong(segment + 32));
      }
      return end > bytes.length;
    } catch (IndexOutOfBoundsException | ArithmeticException outside) {
      return true;
    }
  }

  private static String sha256(String bytes) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.getBytes(ISO_8859_1)));
    } catch (NoSuchAlgorithmException e) {
      throw new LinkageError("Every JDK has SHA-256", e);
    }
  }

  private static String utf8(String bytes) {
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }
}
