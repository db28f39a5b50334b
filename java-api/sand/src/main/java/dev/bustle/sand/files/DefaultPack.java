package dev.bustle.sand.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bustle.sand.Materials;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The shipped materials, which are read on first use. */
public final class DefaultPack {
  private static final String FILE = "default.toml";

  public static final Materials MATERIALS = read();

  private DefaultPack() {}

  private static Materials read() {
    try (InputStream in = Objects.requireNonNull(DefaultPack.class.getResourceAsStream(FILE))) {
      return TomlMod.parse(Materials.of(), new String(in.readAllBytes(), UTF_8), FILE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
