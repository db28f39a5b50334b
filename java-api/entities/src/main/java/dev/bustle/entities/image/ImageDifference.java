package dev.bustle.entities.image;

import dev.bustle.entities.Difference;
import dev.bustle.entities.Entity;
import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.store.Encoded;
import dev.bustle.entities.store.Layout;
import dev.bustle.entities.store.Rows;
import dev.bustle.entities.store.Table;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds where two images, or two timelines, first differ. */
public final class ImageDifference {
  private record Place(Layout layout, Rows rows, int row) {
    Entity entity() {
      return Entity.fromBits(rows.entities[row]);
    }

    Map<String, Map<String, Object>> values() {
      Map<String, Map<String, Object>> values = new TreeMap<>(Values.of(layout, rows, row));
      layout.schemas.stream()
          .filter(s -> s.kind() == Kind.UNSTORED)
          .forEach(s -> values.remove(s.name()));
      return values;
    }
  }

  private ImageDifference() {}

  public static Optional<Difference> first(Image left, Image right) {
    int indices =
        Math.max(
            left.size() + left.freeHandles().length, right.size() + right.freeHandles().length);
    @Nullable Place[] lefts = places(left, indices);
    @Nullable Place[] rights = places(right, indices);
    for (int index = 0; index < indices; index++) {
      Difference found = compare(lefts[index], rights[index]);
      if (found != null) {
        return Optional.of(found);
      }
    }
    return Arrays.equals(left.freeHandles(), right.freeHandles())
        ? Optional.empty()
        : Optional.of(
            new Difference(
                Entity.NONE,
                "ids to come",
                "",
                "other entities were destroyed, or in another order"));
  }

  public static Optional<Difference> first(Timeline left, Timeline right) {
    return Optional.ofNullable(fields(Entity.NONE, "clock", left.clocks(), right.clocks()));
  }

  private static @Nullable Place[] places(Image image, int indices) {
    Place[] places = new Place[indices];
    for (Table table : image.tables()) {
      for (Rows rows : table.blocks()) {
        for (int row = 0; row < rows.size; row++) {
          places[(int) rows.entities[row]] = new Place(table.layout(), rows, row);
        }
      }
    }
    return places;
  }

  private static @Nullable Difference compare(@Nullable Place left, @Nullable Place right) {
    if (left == null) {
      return right == null ? null : new Difference(right.entity(), "", "", only(false));
    }
    Entity entity = left.entity();
    if (right == null || !entity.equals(right.entity())) {
      return new Difference(entity, "", "", only(true));
    }
    Map<String, Map<String, Object>> lefts = left.values();
    Map<String, Map<String, Object>> rights = right.values();
    for (String component : new TreeSet<>(keys(lefts, rights))) {
      Map<String, Object> mine = lefts.get(component);
      Map<String, Object> theirs = rights.get(component);
      Difference found =
          mine == null || theirs == null
              ? new Difference(entity, component, "", only(mine != null))
              : fields(entity, component, mine, theirs);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static @Nullable Difference fields(
      Entity entity, String component, Map<String, ?> left, Map<String, ?> right) {
    for (String field : keys(left, right)) {
      Object mine = left.get(field);
      Object theirs = right.get(field);
      if (mine == null || theirs == null) {
        return new Difference(entity, component, field, only(mine != null));
      }
      if ((mine instanceof Encoded a && theirs instanceof Encoded b)
          ? !Arrays.equals(a.bytes, b.bytes)
          : !mine.equals(theirs)) {
        return new Difference(entity, component, field, mine + " against " + theirs);
      }
    }
    return null;
  }

  private static Set<String> keys(Map<String, ?> left, Map<String, ?> right) {
    Set<String> keys = new LinkedHashSet<>(left.keySet());
    keys.addAll(right.keySet());
    return keys;
  }

  private static String only(boolean first) {
    return "only in the " + (first ? "first" : "second") + " world";
  }
}
