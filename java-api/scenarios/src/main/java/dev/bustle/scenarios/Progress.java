package dev.bustle.scenarios;

import dev.bustle.navigation.Agent;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How far each agent of a scenario has got, by its number. With the crowd, it is a run's state. */
final class Progress {
  /** Null for one that has not entered. */
  final @Nullable Agent[] agents;

  /** How many legs of its way each has finished. */
  final int[] legs;

  /** Not a number for one that has not arrived. */
  final double[] arrivalTimes;

  /** For each party, how many have set off. */
  final int[] setOff;

  int waiting;
  int arrived;

  Progress(int agents, int parties) {
    this.agents = new Agent[agents];
    legs = new int[agents];
    arrivalTimes = new double[agents];
    Arrays.fill(arrivalTimes, Double.NaN);
    setOff = new int[parties];
    waiting = agents;
  }

  Progress(Progress other) {
    agents = other.agents.clone();
    legs = other.legs.clone();
    arrivalTimes = other.arrivalTimes.clone();
    setOff = other.setOff.clone();
    waiting = other.waiting;
    arrived = other.arrived;
  }

  /** Tells whether an agent of the crowd, with that user id, is one of the scenario's. */
  boolean holds(long userId, Agent agent) {
    return userId >= 0 && userId < agents.length && agent.equals(agents[(int) userId]);
  }
}
