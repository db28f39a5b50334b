package dev.bustle.sand.gpu.glsl;

import static dev.bustle.bindings.Core.SAND_HOISTED;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.program.Program;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** The whole text of each shader, for one grid's size, planes and program. */
public final class Sources {
  /** The rows in a dispatch of the fall. Mesa cuts a thread's loops short after 65,535 rounds. */
  public static final int FALL_ROWS = 2048;

  private static final int MOST_ROW_THREADS = 256;

  private final Translation translation;
  private final String header;

  public Sources(Cells cells, Translation translation) {
    this.translation = translation;
    Program program = cells.program();
    Map<String, Object> defines = new TreeMap<>(Constants.BY_NAME);
    defines.putAll(translation.layout());
    defines.put("WIDTH", cells.width);
    defines.put("HEIGHT", cells.height);
    defines.put("STRIDE", cells.stride);
    defines.put("ROW_THREADS", Math.min(MOST_ROW_THREADS, cells.alignedWidth() / Integer.BYTES));
    defines.put("FALL_ROWS", FALL_ROWS);
    defines.put("AIR", program.air());
    defines.put("PERIOD", program.period());
    defines.put("MATERIALS", program.materials().size());
    defines.put(
        "HOISTS", program.materials().stream().anyMatch(m -> (m.traits() & SAND_HOISTED) != 0));
    StringBuilder text = new StringBuilder("#version 430 core\n");
    defines.forEach((name, value) -> text.append("#define " + name + " " + value + "\n"));
    header = text.toString();
  }

  public String torus() {
    return join(false, "torus");
  }

  public String fall() {
    return join(false, "fours", "fall");
  }

  public Optional<String> lockstep() {
    return withRules("lockstep", translation.lockstep);
  }

  public String moves() {
    return join(true, "fours", "moves");
  }

  public Optional<String> lattice() {
    return withRules("lattice", translation.lattice);
  }

  public String colours() {
    return join(false, "colours");
  }

  private Optional<String> withRules(String pass, Shapes rules) {
    return rules.isEmpty()
        ? Optional.empty()
        : Optional.of(join(true, "rules", pass) + rules.function());
  }

  private String join(boolean readsItsWrites, String... files) {
    StringBuilder text = new StringBuilder(header);
    text.append(readsItsWrites ? "#define SHARING coherent\n" : "#define SHARING restrict\n");
    text.append(read("cells"));
    for (String file : files) {
      text.append(read(file));
    }
    return text.toString();
  }

  private static String read(String name) {
    try (InputStream file = Sources.class.getResourceAsStream(name + ".glsl")) {
      return new String(Objects.requireNonNull(file, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
