package dev.bustle.ai.tree;

import dev.bustle.ai.Key;
import dev.bustle.ai.TreeTick;
import dev.bustle.ai.common.Shape;
import dev.bustle.ai.common.Turn;
import java.util.List;

/** One agent's way through a tree, as its leaves see it. */
public final class Run extends Turn implements TreeTick, Bits {
  /** The number of the ports that stand for the root's own blackboard. */
  static final int ROOT_PORTS = 0;

  private final List<Ports> ports;
  private final List<String> texts;
  private int leaf;
  private boolean resumed;

  Run(Shape shape, List<Ports> ports, List<String> texts) {
    super(shape);
    this.ports = ports;
    this.texts = texts;
  }

  void enter(int leaf, boolean resumed) {
    this.leaf = leaf;
    this.resumed = resumed;
  }

  @Override
  public boolean isFirstTick() {
    return !resumed;
  }

  @Override
  public long read(Key<?> key) {
    return ports.get(leaf).entry(key).read(this);
  }

  @Override
  public void write(Key<?> key, long bits) {
    ports.get(leaf).entry(key).write(this, bits);
  }

  @Override
  public String getText(Key<String> key) {
    return texts.get(checked((int) read(key), texts.size()));
  }
}
