package dev.bustle.benchmarks.gpu;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Condition;
import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Neighbours;
import dev.bustle.sand.Place;
import dev.bustle.sand.Rule;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSettings;
import dev.bustle.sand.Turns;
import dev.bustle.sand.Value;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;

/** Noise of rules with no liquid to level, so a whole tick stays on the card. A third is filled. */
enum DryScene {
  /** Conway's Life, which runs in lockstep. */
  LIFE,
  /** Cells that step a random way if it is free, on the lattice. */
  WALKERS;

  SandGrid start(JobSystem jobs, int side) {
    SandGrid grid = SandGrid.create(jobs, side, side, materials(), SandSettings.defaults());
    SplittableRandom random = new SplittableRandom(1);
    byte[] cells = new byte[side * side];
    for (int at = 0; at < cells.length; at++) {
      cells[at] = (byte) (random.nextInt(3) / 2);
    }
    grid.copyCellsFrom(ByteBuffer.wrap(cells));
    return grid;
  }

  private Materials materials() {
    if (this == WALKERS) {
      Rule walk = Rule.when(Condition.is(Place.UP, "air"), Rule.swap(Place.UP));
      return Materials.of(Material.named("walker").withRule(Rule.randomly(Turns.QUARTERS, walk)));
    }
    Value near = Value.count(Neighbours.EIGHT_AT_START, "live");
    return Materials.of(
        Material.AIR.withRule(Rule.when(near.is(3), Rule.become("live"))),
        Material.named("live")
            .withRule(Rule.when(Condition.not(near.isOneOf(2, 3)), Rule.become("air"))));
  }
}
