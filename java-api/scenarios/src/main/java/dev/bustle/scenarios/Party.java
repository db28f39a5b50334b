package dev.bustle.scenarios;

import dev.bustle.navigation.Goal;
import java.util.List;
import java.util.stream.Stream;

/**
 * Agents of one group that go the same way.
 *
 * @param goals the areas of which each takes the nearest; none for immovable agents
 * @param legs what they are sent to, one after another
 * @param numbers their numbers in the scenario, rising
 */
record Party(Group group, List<Area> goals, List<Goal> legs, List<Integer> numbers) {
  static Party of(Group group, List<Area> goals, List<Integer> numbers) {
    if (!group.walks()) {
      return new Party(group, List.of(), List.of(), numbers);
    }
    Goal last = Goal.nearestOf(goals.stream().map(Area::toGoal).toList());
    List<Goal> legs =
        Stream.concat(group.via().stream().map(Area::toGoal), Stream.of(last)).toList();
    return new Party(group, goals, legs, numbers);
  }

  /** Returns the second at which a member is due to set off. */
  double due(int member) {
    return group.delay() + (group.flowsIn() ? member / group.rate() : 0);
  }
}
