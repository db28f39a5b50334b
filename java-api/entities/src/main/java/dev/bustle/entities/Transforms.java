package dev.bustle.entities;

import dev.bustle.entities.store.Block;
import dev.bustle.entities.store.ComponentType;
import dev.bustle.entities.store.EntityTable;
import dev.bustle.entities.store.Hierarchy;
import dev.bustle.entities.store.Store;
import dev.bustle.entities.view.ComponentClass;
import dev.bustle.jobs.JobHandle;
import java.util.Arrays;

/** Passes transforms down. Each root's tree is walked by one thread, without recursion. */
final class Transforms {
  // The fields of a pose, in the order of their names.
  private static final int QW = 0;
  private static final int QX = 1;
  private static final int QY = 2;
  private static final int QZ = 3;
  private static final int SCALE = 4;
  private static final int X = 5;
  private static final int Y = 6;
  private static final int Z = 7;
  private static final float[] IDENTITY = {1, 0, 0, 0, 1, 0, 0, 0};
  private static final int FIELDS = IDENTITY.length;

  private final Store store;
  private final ComponentType local;
  private final ComponentType global;
  private final Query0 roots;

  Transforms(World world) {
    store = world.store;
    local = world.registry.type(Transform.class);
    global = world.registry.type(WorldTransform.class);
    roots =
        world
            .query()
            .without(Parent.class)
            .any(WorldTransform.class, Children.class)
            .reads(local.token)
            .writes(global.token)
            .named("transforms");
  }

  static boolean areInUse(Store store) {
    ComponentType type = store.types().get(ComponentClass.of(WorldTransform.class).schema.name());
    return type != null && store.archetypes.count(type) > 0;
  }

  JobHandle schedule() {
    return roots.scheduleChunksParallel(this::visit);
  }

  private void visit(Chunk chunk) {
    Block block = chunk.block;
    long version = chunk.batch.pass.version;
    boolean hasLocal = block.archetype.has(local);
    if (block.archetype.has(global)) {
      block.changed[block.archetype.slotOf(global)] = version;
      for (int field = 0; field < FIELDS; field++) {
        float[] target = (float[]) block.columns[block.first(global) + field];
        if (hasLocal) {
          System.arraycopy(block.columns[block.first(local) + field], 0, target, 0, block.size);
        } else {
          Arrays.fill(target, IDENTITY[field]);
        }
      }
    }
    float[] poses = new float[4 * FIELDS];
    for (int row = 0; block.archetype.has(store.children) && row < block.size; row++) {
      readLocal(block, row, poses, 0);
      poses = descend(block.entities[row], poses, version);
    }
  }

  /** Takes and returns a stack of poses by depth, with the root's first. */
  private float[] descend(long root, float[] stack, long version) {
    float[] poses = stack;
    int top = FIELDS;
    long entity = Hierarchy.link(store, root, store.children, Hierarchy.FIRST);
    while (top > 0) {
      if (top == poses.length) {
        poses = Arrays.copyOf(poses, 2 * top);
      }
      place(entity, poses, top, version);
      long next = Hierarchy.link(store, entity, store.children, Hierarchy.FIRST);
      top += FIELDS;
      while (next == 0 && (top -= FIELDS) > 0) {
        next = Hierarchy.link(store, entity, store.parent, Hierarchy.NEXT);
        entity = Hierarchy.link(store, entity, store.parent, Hierarchy.PARENT);
      }
      entity = next;
    }
    return poses;
  }

  private void place(long entity, float[] poses, int at, long version) {
    int location = store.table.locate(entity);
    Block block = store.table.block(location);
    int row = EntityTable.row(location);
    readLocal(block, row, poses, at);
    compose(poses, at - FIELDS, at);
    if (block.archetype.has(global)) {
      block.changed[block.archetype.slotOf(global)] = version;
      int first = block.first(global);
      for (int field = 0; field < FIELDS; field++) {
        ((float[]) block.columns[first + field])[row] = poses[at + field];
      }
    }
  }

  private void readLocal(Block block, int row, float[] poses, int at) {
    int first = block.archetype.has(local) ? block.first(local) : -1;
    for (int field = 0; field < FIELDS; field++) {
      poses[at + field] =
          first < 0 ? IDENTITY[field] : ((float[]) block.columns[first + field])[row];
    }
  }

  /** Turns the child's pose from one relative to the parent's into one beside it. */
  private static void compose(float[] poses, int parent, int child) {
    float w = poses[parent + QW];
    float i = poses[parent + QX];
    float j = poses[parent + QY];
    float k = poses[parent + QZ];
    float scale = poses[parent + SCALE];
    float x = poses[child + X] * scale;
    float y = poses[child + Y] * scale;
    float z = poses[child + Z] * scale;
    float tx = 2 * (j * z - k * y);
    float ty = 2 * (k * x - i * z);
    float tz = 2 * (i * y - j * x);
    poses[child + X] = poses[parent + X] + x + w * tx + (j * tz - k * ty);
    poses[child + Y] = poses[parent + Y] + y + w * ty + (k * tx - i * tz);
    poses[child + Z] = poses[parent + Z] + z + w * tz + (i * ty - j * tx);
    poses[child + SCALE] *= scale;
    float cw = poses[child + QW];
    float ci = poses[child + QX];
    float cj = poses[child + QY];
    float ck = poses[child + QZ];
    poses[child + QW] = w * cw - i * ci - j * cj - k * ck;
    poses[child + QX] = w * ci + i * cw + j * ck - k * cj;
    poses[child + QY] = w * cj - i * ck + j * cw + k * ci;
    poses[child + QZ] = w * ck + i * cj - j * ci + k * cw;
  }
}
