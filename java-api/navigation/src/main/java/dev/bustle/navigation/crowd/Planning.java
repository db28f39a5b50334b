package dev.bustle.navigation.crowd;

import dev.bustle.navigation.crowd.route.Searches;

/**
 * The planning that starts a tick: {@link #begin}, {@link #search} at each desk, {@link #finish}.
 */
final class Planning {
  private final Simulation simulation;
  private boolean running;

  Planning(Simulation simulation) {
    this.simulation = simulation;
  }

  boolean isNeeded() {
    return simulation.planner.hasWork() || !simulation.pursuits.isEmpty() || reviewIsDue();
  }

  void begin() {
    running = isNeeded();
    if (!running) {
      return;
    }
    simulation.pursuits.update();
    if (reviewIsDue()) {
      simulation.reviewed = (long) simulation.time;
      simulation.planner.reviewCongestion(simulation.rules.gait(), simulation.reviewed);
    }
    simulation.planner.begin(simulation.rules.budgetFor(simulation.agents.held()), simulation.time);
  }

  void search(int desk) {
    if (running) {
      simulation.planner.search(desk);
    }
  }

  void finish() {
    if (running) {
      simulation.planner.finish(simulation.rules.seed());
    }
  }

  void runSerially() {
    begin();
    for (int desk = 0; desk < Searches.DESKS; desk++) {
      search(desk);
    }
    finish();
  }

  private boolean reviewIsDue() {
    return simulation.rules.congestion() && (long) simulation.time > simulation.reviewed;
  }
}
