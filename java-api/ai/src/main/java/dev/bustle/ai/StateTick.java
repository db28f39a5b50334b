package dev.bustle.ai;

import dev.bustle.jobs.JobRandom;

/** What a step of a {@link StateMachine} can see. It is valid only during the step's call. */
public interface StateTick {
  /** Returns the length of this tick in seconds. */
  float deltaTime();

  /** Returns the seconds since the agent entered the state that this step belongs to. */
  float timeInState();

  /** Sends this agent an event, for its next tick. */
  void send(String event);

  /** Returns new random numbers, which depend only on the seed, the agent and its history. */
  JobRandom random();
}
