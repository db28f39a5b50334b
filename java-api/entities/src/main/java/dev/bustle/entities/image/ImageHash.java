package dev.bustle.entities.image;

import dev.bustle.entities.Codec;
import dev.bustle.entities.schema.Field;
import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.store.Columns;
import dev.bustle.entities.store.Encoded;
import dev.bustle.entities.store.Layout;
import dev.bustle.entities.store.Rows;
import dev.bustle.entities.store.Table;
import dev.bustle.support.Hashes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hashes entities by their ids, names and values. Entities are summed, so the result does not
 * depend on how components that are left out divide them into archetypes.
 */
public final class ImageHash {
  private ImageHash() {}

  public static long of(List<Table> tables, long[] freeHandles, Codecs codecs) {
    long sum = 0;
    long[] hashes = new long[Rows.MAX];
    for (Table table : tables) {
      Layout layout = table.layout();
      for (Rows rows : table.blocks()) {
        System.arraycopy(rows.entities, 0, hashes, 0, rows.size);
        for (int slot = 0; slot < layout.schemas.size(); slot++) {
          fold(layout, slot, rows, hashes, codecs.of(layout.schemas.get(slot).name()));
        }
        for (int row = 0; row < rows.size; row++) {
          sum += Hashes.mix(hashes[row], 0);
        }
      }
    }
    for (long handle : freeHandles) {
      sum = Hashes.mix(sum, handle);
    }
    return sum;
  }

  private static long of(String text) {
    return Hashes.mix(0, text);
  }

  private static void fold(
      Layout layout, int slot, Rows rows, long[] hashes, @Nullable Codec<Object> codec) {
    Schema schema = layout.schemas.get(slot);
    if (schema.kind() == Kind.UNSTORED) {
      return;
    }
    long salt = of(schema.name());
    long[][] constants = new long[schema.fields().size()][];
    for (int i = 0; i < constants.length; i++) {
      Field field = schema.fields().get(i);
      salt = Hashes.mix(Hashes.mix(salt, of(field.name())), of(field.kind().name()));
      constants[i] = field.constants().stream().mapToLong(ImageHash::of).toArray();
    }
    salt = packed(salt, layout.shared[slot], 0, layout.shared[slot].length, constants);
    for (int row = 0; row < rows.size; row++) {
      hashes[row] = Hashes.mix(hashes[row], salt);
    }
    for (int i = 0; i < schema.columns(); i++) {
      Object column = rows.columns[layout.first[slot] + i];
      for (int row = 0; row < rows.size; row++) {
        long value =
            column instanceof Object[] references
                ? reference(schema, references[row], constants, codec)
                : portable(Columns.get(column, row), constants[i]);
        hashes[row] = Hashes.mix(hashes[row], value);
      }
    }
  }

  private static long reference(
      Schema schema, Object value, long[][] constants, @Nullable Codec<Object> codec) {
    if (schema.kind() == Kind.OBJECT) {
      return (codec == null ? (Encoded) value : Encoded.of(schema.name(), codec, value)).hash();
    }
    return value instanceof long[] buffer
        ? packed(buffer[0], buffer, 1, (int) buffer[0] * constants.length, constants)
        : 0;
  }

  private static long packed(long seed, long[] words, int from, int count, long[][] constants) {
    long hash = seed;
    for (int i = 0; i < count; i++) {
      hash = Hashes.mix(hash, portable(words[from + i], constants[i % constants.length]));
    }
    return hash;
  }

  private static long portable(long bits, long[] constants) {
    return constants.length == 0 ? bits : constants[(int) bits];
  }
}
