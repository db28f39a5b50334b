package dev.bustle.viewer.crowd;

import dev.bustle.navigation.Crowd;
import dev.bustle.viewer.gl.Colours;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3f;
import org.lwjgl.BufferUtils;

/** What drawing needs of a crowd, read out in bulk, with where each agent was a tick before. */
final class AgentColumns {
  static final int SELECTED = 0xffffffff;
  private static final int IDLE = 0xff7d8699;

  int size;
  FloatBuffer positions = BufferUtils.createFloatBuffer(0);
  FloatBuffer earlier = positions;
  FloatBuffer headings = positions;
  FloatBuffer speeds = positions;
  FloatBuffer radii = positions;
  IntBuffer indices = BufferUtils.createIntBuffer(0);
  IntBuffer groups = indices;
  IntBuffer colours = indices;

  private IntBuffer earlierIndices = indices;
  private FloatBuffer spare = positions;
  private long tick = Long.MIN_VALUE;

  void read(Crowd crowd, BitSet selected) {
    boolean follows = crowd.ticks() == tick + 1 && crowd.size() <= indices.capacity();
    tick = crowd.ticks();
    size = crowd.size();
    if (size > indices.capacity()) {
      allocate(size + size / 4);
    }
    swap();
    crowd.copyPositionsTo(positions.clear());
    crowd.copyIndicesTo(indices.clear());
    crowd.copyHeadingsTo(headings.clear());
    crowd.copySpeedsTo(speeds.clear());
    crowd.copyRadiiTo(radii.clear());
    crowd.copyGroupsTo(groups.clear());
    List.of(positions, indices, headings, speeds, radii, groups).forEach(Buffer::flip);
    colours.limit(size);
    if (!follows) {
      earlier.clear().put(0, positions, 0, 3 * size);
    } else if (!indices.equals(earlierIndices)) {
      matchEarlier();
    }
    earlier.limit(3 * size);
    for (int i = 0; i < size; i++) {
      int group = groups.get(i);
      colours.put(
          i, selected.get(indices.get(i)) ? SELECTED : group < 0 ? IDLE : Colours.distinct(group));
    }
  }

  private void swap() {
    FloatBuffer reused = earlier;
    earlier = positions;
    positions = reused;
    IntBuffer reusedIndices = earlierIndices;
    earlierIndices = indices;
    indices = reusedIndices;
  }

  /** Agents came or went, so the earlier rows are lined up again. A newcomer stands still. */
  private void matchEarlier() {
    FloatBuffer matched = spare.clear().put(0, positions, 0, 3 * size);
    int old = 0;
    for (int i = 0; i < size; i++) {
      while (old < earlierIndices.limit() && earlierIndices.get(old) < indices.get(i)) {
        old++;
      }

      if (old < earlierIndices.limit() && earlierIndices.get(old) == indices.get(i)) {
        for (int axis = 0; axis < 3; axis++) {
          matched.put(3 * i + axis, earlier.get(3 * old + axis));
        }
      }
    }
    spare = earlier;
    earlier = matched;
  }

  private void allocate(int capacity) {
    positions = BufferUtils.createFloatBuffer(3 * capacity);
    earlier = BufferUtils.createFloatBuffer(3 * capacity);
    spare = BufferUtils.createFloatBuffer(3 * capacity);
    headings = BufferUtils.createFloatBuffer(2 * capacity);
    speeds = BufferUtils.createFloatBuffer(capacity);
    radii = BufferUtils.createFloatBuffer(capacity);
    indices = BufferUtils.createIntBuffer(capacity);
    earlierIndices = BufferUtils.createIntBuffer(capacity);
    groups = BufferUtils.createIntBuffer(capacity);
    colours = BufferUtils.createIntBuffer(capacity);
  }

  Vector3f position(int row, Vector3f into) {
    return into.set(positions.get(3 * row), positions.get(3 * row + 1), positions.get(3 * row + 2));
  }
}
