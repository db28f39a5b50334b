package dev.bustle.sand.lua;

import dev.bustle.backend.Backend;
import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.ModFormat;
import dev.bustle.sand.SandFileException;
import dev.bustle.sand.engine.Internals;
import dev.bustle.sand.lua.source.Rewriter;
import dev.bustle.support.InputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a .lua mod, by running it once in the sandbox to see what it adds. */
public final class LuaFormat implements ModFormat {
  private static final int MAX_MEGABYTES = 1;

  @Override
  public String extension() {
    return ".lua";
  }

  @Override
  public Materials addTo(Materials earlier, Path path) {
    String file = path.toString();
    String text = text(path);
    Map<String, Integer> known =
        Constants.ids(earlier.list().stream().map(Material::name).toList());
    String rewritten;
    Fields result;
    try (Machine machine = start(file)) {
      refuse(file, machine.call("check", text));
      rewritten = Rewriter.rewrite(text, file);
      result = machine.call("read", rewritten, known);
    }
    refuse(file, result.table("fault"));
    List<Fields> particles = result.table("particles").items();
    if (particles.isEmpty()) {
      throw new SandFileException(
          file, "there are no materials in it. Add one with addParticle(name, colour, function).");
    }

    Map<String, String> names = new HashMap<>();
    LuaMod mod = new LuaMod(file, rewritten, known, names);
    List<Material> materials = new ArrayList<>();
    for (Fields particle : particles) {
      Material material = material(particle, earlier, file);
      names.put(particle.text("constant"), material.name());
      materials.add(particle.isTrue("update") ? Internals.scripted(material, mod) : material);
    }
    return earlier.with(materials);
  }

  private static String text(Path path) {
    try {
      String text = InputFile.text(path, MAX_MEGABYTES).replaceAll("\r\n?", "\n");
      return text.startsWith("#") ? "-- " + text : text;
    } catch (IOException e) {
      throw new SandFileException(path.toString(), String.valueOf(e.getMessage()));
    }
  }

  private static Machine start(String file) {
    if (Backend.isas().isEmpty()) {
      throw new SandFileException(
          file, "Lua mods need Bustle's native library, which did not load. Run bustle doctor.");
    }
    try {
      return new Machine();
    } catch (LinkageError e) {
      throw new SandFileException(
          file, "LuaJIT did not load (" + e + "). Check that the temporary folder is writable.");
    }
  }

  private static void refuse(String file, Fields fault) {
    if (!fault.isEmpty()) {
      throw new SandFileException(
          file, Math.max(1, fault.number("line")), Advice.on(fault.text("problem")));
    }
  }

  private static Material material(Fields particle, Materials earlier, String file) {
    int index = particle.number("id") - 1;
    if (index >= Materials.MAX_SIZE) {
      throw new SandFileException(
          file,
          particle.number("line"),
          "the limit is %s materials, and %s were loaded before this file. Remove some."
              .formatted(Materials.MAX_SIZE, earlier.size()));
    }
    String name = particle.text("name");
    // Empty is air, and "hot_rock" is "hot rock", under the earlier name.
    if (index < earlier.size() && earlier.find(name).isEmpty()) {
      name = earlier.list().get(index).name();
    }
    try {
      return Material.named(name).withColor(colour(particle, earlier.list().get(0).color()));
    } catch (IllegalArgumentException e) {
      throw new SandFileException(file, particle.number("line"), String.valueOf(e.getMessage()));
    }
  }

  /** Cells are opaque, so alpha blends the colour with air's. */
  private static int colour(Fields particle, int behind) {
    int alpha = particle.number("a");
    int rgb = 0;
    int shift = 16;
    for (String channel : List.of("r", "g", "b")) {
      int blend = particle.number(channel) * alpha + (behind >> shift & 0xFF) * (255 - alpha);
      rgb |= (blend / 255) << shift;
      shift -= 8;
    }
    return rgb;
  }
}
