package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.SandFrame;
import dev.bustle.bindings.Words;
import dev.bustle.sand.program.Behaviour;
import dev.bustle.sand.program.CodeSet;
import dev.bustle.sand.program.Look;
import dev.bustle.sand.program.Node;
import dev.bustle.sand.program.Numbering;
import dev.bustle.sand.program.Places;
import dev.bustle.sand.program.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program laid out as in {@code sand.h}, for a grid of one width. */
final class ProgramTables {
  final Program program;
  final int[] lookup;
  final Behaviour[] materials;

  /** Each has 0 or 1 for each code. */
  final byte[][] sets;

  /** The lookup's offsets, by place and then by turn. */
  final int[][] offsets = new int[SAND_ANYWHERE + 1][];

  ProgramTables(Program program, int stride, SandFrame frame) {
    this.program = program;
    materials = program.materials().toArray(Behaviour[]::new);
    sets = program.sets().stream().map(ProgramTables::layOut).toArray(byte[][]::new);
    lookup = new int[program.lookupWords()];

    program.numberings().forEach(this::describe);
    List<int[]> nodes = new ArrayList<>();
    nodes.add(new int[] {SAND_SEQUENCE, 0, 0, 0, 1});
    for (int code = 0; code < materials.length; code++) {
      describe(code, materials[code], nodes);
    }
    for (int place = 0; place <= SAND_ANYWHERE; place++) {
      for (int turn = 0; turn < Places.TURNS; turn++) {
        int resolved = Places.resolve(place, turn, turn % Places.choices(place));
        lookup[SAND_OFFSETS + place * SAND_TURNS + turn] =
            Places.dy(resolved) * stride + Places.dx(resolved);
      }
      int first = SAND_OFFSETS + place * SAND_TURNS;
      offsets[place] = Arrays.copyOfRange(lookup, first, first + SAND_TURNS);
    }
    Words lookupWords = new Words(lookup.length);
    lookupWords.ints().put(0, lookup);
    for (int code = 0; code < materials.length; code++) {
      SandFrame.bytesOf(lookupWords)
          .put(SAND_GATE_OF * Integer.BYTES + code, (byte) materials[code].gate());
    }

    frame.setTable(SAND_LOOKUP, lookupWords);
    frame.setTable(SAND_NODES, pack(nodes));
    frame.setTable(SAND_SETS, pack(sets));
    frame.set(SAND_PERIOD, program.period());
    frame.set(SAND_AIR, program.air());
    frame.set(SAND_MATERIALS, materials.length);
  }

  private void describe(Numbering numbering) {
    int first = SAND_NUMBER_OF + numbering.shift();
    Arrays.fill(lookup, first, first + SAND_NUMBERING_WORDS, SAND_OUTSIDE);
    for (int number = 0; number < materials.length; number++) {
      int code = numbering.codes().get(number);
      lookup[first + code] = number;
      lookup[SAND_CODE_OF + numbering.shift() + number] = code;
    }
  }

  private void describe(int code, Behaviour material, List<int[]> nodes) {
    Look look = material.definition().look();
    lookup[SAND_TRAITS_OF + code] = material.traits();
    lookup[SAND_PARTNERS_OF + code] = material.partners();
    lookup[SAND_ALONE_FROM + code] = material.aloneFrom();
    lookup[SAND_LOCKSTEP_OF + code] = append(material.lockstep(), nodes);
    lookup[SAND_LATTICE_OF + code] = append(material.lattice(), nodes);
    lookup[SAND_FALL_SET_OF + code] = material.fallSet();
    lookup[SAND_COLOUR_OF + code] = pixel(look.color(), look.grain());
    lookup[SAND_FADED_OF + code] = pixel(look.secondColor(), look.glow());
  }

  private static int pixel(int rgb, double share) {
    return Integer.reverseBytes(rgb << 8 | (int) Math.round(share * 255));
  }

  private static int append(@Nullable Node node, List<int[]> nodes) {
    if (node == null) {
      return 0;
    }
    int index = nodes.size();
    int[] words = {node.op(), node.a(), node.b(), node.salt(), 0};
    nodes.add(words);
    node.children().forEach(child -> append(child, nodes));
    words[SAND_NODE_SIZE] = nodes.size() - index;
    return index;
  }

  private static Words pack(List<int[]> nodes) {
    Words words = new Words((long) nodes.size() * SAND_NODE_WORDS);
    for (int i = 0; i < nodes.size(); i++) {
      words.ints().put(i * SAND_NODE_WORDS, nodes.get(i));
    }
    return words;
  }

  private static Words pack(byte[][] sets) {
    Words words = new Words((long) sets.length * SAND_SET_BYTES / Integer.BYTES);
    for (int i = 0; i < sets.length; i++) {
      SandFrame.bytesOf(words).put(i * SAND_SET_BYTES, sets[i]);
    }
    return words;
  }

  private static byte[] layOut(CodeSet codes) {
    byte[] set = new byte[SAND_SET_BYTES];
    for (int code : codes.toBits().stream().toArray()) {
      set[code] = 1;
      set[SAND_SET_NIBBLES + (code >> 7) * 16 + (code & 15)] |= (byte) (1 << (code >> 4 & 7));
    }
    return set;
  }
}
