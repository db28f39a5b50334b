package dev.bustle.sand.gpu.glsl;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.gpu.GpuException;
import dev.bustle.sand.program.Behaviour;
import dev.bustle.sand.program.CodeSet;
import dev.bustle.sand.program.Node;
import dev.bustle.sand.program.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A rule program as GLSL, and the tables that it reads: the host's lookup, a gate for each code,
 * the sets as bits, the reactions, and a record for each rule.
 */
public final class Translation {
  /** A driver's time to compile grows faster than the code. */
  private static final int MOST_PARTS = 20_000;

  private static final int CODES = 256;
  private static final int SET_WORDS = CODES / Integer.SIZE;

  final Shapes lockstep = new Shapes();
  final Shapes lattice = new Shapes();

  private final Program program;
  private final int planes;
  private final int[] lockstepRecords = new int[CODES];
  private final int[] latticeRecords = new int[CODES];
  private final List<Integer> reactions = new ArrayList<>();
  private final List<Integer> records = new ArrayList<>();

  /**
   * Translates a program, for a grid with some planes in use.
   *
   * @throws GpuException if it cannot run on a card
   */
  public Translation(Program program, int planes) {
    this.program = program;
    this.planes = planes;
    for (int code = 0; code < program.materials().size(); code++) {
      Behaviour material = program.material(code);
      if (material.definition().script() != null) {
        throw new GpuException(
            "The material \"%s\" is written in Lua, which cannot run on a GPU. Leave out its mod, or run on the processor."
                .formatted(material.definition().name()));
      }
      lockstepRecords[code] = add(material.lockstep(), true);
      latticeRecords[code] = add(material.lattice(), false);
      if (lockstep.parts() + lattice.parts() > MOST_PARTS) {
        throw new GpuException(
            String.format(
                Locale.ROOT,
                "With \"%s\", the rules and reactions have %,d parts, and the GPU's limit is %,d. Load fewer materials, or run on the processor.",
                material.definition().name(),
                lockstep.parts() + lattice.parts(),
                MOST_PARTS));
      }
    }
  }

  /** Returns the words of the tables, given the host's lookup. */
  public int[] tables(int[] lookup) {
    int[] head = Arrays.copyOf(lookup, program.lookupWords() + CODES);
    System.arraycopy(lockstepRecords, 0, head, SAND_LOCKSTEP_OF, CODES);
    System.arraycopy(latticeRecords, 0, head, SAND_LATTICE_OF, CODES);
    for (int code = 0; code < program.materials().size(); code++) {
      head[program.lookupWords() + code] = program.material(code).gate();
    }
    IntStream.Builder words = IntStream.builder();
    Arrays.stream(head).forEach(words);
    for (CodeSet set : program.sets()) {
      int[] bits = new int[SET_WORDS];
      set.toBits().stream().forEach(code -> bits[code / Integer.SIZE] |= 1 << code);
      Arrays.stream(bits).forEach(words);
    }
    reactions.forEach(words::add);
    records.forEach(words::add);
    return words.build().toArray();
  }

  /** Returns where the tables' parts begin, and the planes' numbers, by their names in GLSL. */
  Map<String, Integer> layout() {
    int sets = program.lookupWords() + CODES;
    int afterSets = sets + SET_WORDS * program.sets().size();
    return Map.of(
        "GATES",
        program.lookupWords(),
        "SETS",
        sets,
        "REACTIONS",
        afterSets,
        "RECORDS",
        afterSets + reactions.size(),
        "FIRST_REACTION",
        CODES,
        "PLANES",
        Bindings.moving(planes).length,
        "OPACITY",
        planeOf(SAND_OPACITY),
        "FADE",
        planeOf(SAND_FADE),
        "HUE",
        planeOf(SAND_HUE));
  }

  private int add(@Nullable Node rule, boolean inLockstep) {
    int start = records.size();
    if (rule != null) {
      RuleText text = new RuleText(rule, inLockstep, this::planeOf, this::addReaction);
      records.addAll((inLockstep ? lockstep : lattice).add(text, (int) rule.all().count()));
    }
    return start;
  }

  private int addReaction(Node reaction) {
    int action = CODES + reactions.size() / 2;
    reactions.addAll(List.of(reaction.a(), reaction.b()));
    return action;
  }

  /** It is negative for a property that is not in use. */
  private int planeOf(int property) {
    return Arrays.binarySearch(Bindings.moving(planes), SAND_DATA + property);
  }
}
