package dev.bustle.plugins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.testing.Places;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds plugins as their authors would. */
final class Tools {
  private Tools() {}

  static Path resource(String name) {
    return Places.projectFile("java-api/plugins/src/test/resources/" + name);
  }

  static Path compile(Path classes, Path source, Path... more) {
    String path =
        Stream.concat(
                Stream.of(System.getProperty("java.class.path")),
                Stream.of(more).map(Path::toString))
            .collect(Collectors.joining(java.io.File.pathSeparator));
    assertThat(
            ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(
                    System.out,
                    System.err,
                    "-proc:none",
                    "-cp",
                    path,
                    "-d",
                    classes.toString(),
                    source.toString()))
        .isZero();
    return classes;
  }

  static byte[] jar(Map<String, byte[]> entries, Path... folders) throws IOException {
    Map<String, byte[]> all = new TreeMap<>(entries);
    for (Path folder : folders) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          all.put(folder.relativize(file).toString(), Files.readAllBytes(file));
        }
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> entry : all.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return bytes.toByteArray();
  }

  static Map<String, byte[]> declaring(String plugin, String properties) {
    return new HashMap<>(
        Map.of(
            "bustle-plugin.properties",
            properties.getBytes(UTF_8),
            "META-INF/services/" + Plugin.class.getName(),
            plugin.getBytes(UTF_8)));
  }

  static byte[] replaced(byte[] bytes, String old, String with) {
    return new String(bytes, ISO_8859_1).replace(old, with).getBytes(ISO_8859_1);
  }

  /** Returns the copies of plugins that this process has mapped or open. Only Linux tells. */
  static Set<String> heldCopies() throws IOException {
    org.junit.jupiter.api.Assumptions.assumeTrue(Files.exists(Path.of("/proc/self/maps")));
    List<String> lines = new ArrayList<>(Files.readAllLines(Path.of("/proc/self/maps")));
    for (java.io.File descriptor : new java.io.File("/proc/self/fd").listFiles()) {
      lines.add(descriptor.getCanonicalPath());
    }
    return lines.stream()
        .filter(line -> line.contains("/bustle-plugin-"))
        .map(line -> line.substring(line.indexOf('/')).replace(" (deleted)", ""))
        .collect(Collectors.toSet());
  }
}
