package dev.bustle.ai;

import dev.bustle.jobs.JobRandom;

/** What a leaf of a {@link BehaviourTree} can see. It is valid only during the leaf's call. */
public interface TreeTick extends Blackboard {
  /** Returns the length of this tick in seconds. */
  float deltaTime();

  /** Returns whether the action starts now, and is not going on from an earlier tick. */
  boolean isFirstTick();

  /** Returns new random numbers, which depend only on the seed, the agent and its history. */
  JobRandom random();
}
