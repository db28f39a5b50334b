package dev.bustle.scenarios;

import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.OnArrival;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** All that a seed decides before the first tick: who starts where, how fast, and bound where. */
final class Cast {
  /** The random stream for speeds and goals. Placement has those from 0 up. */
  private static final int CHOICES = -1;

  private final List<Party> parties = new ArrayList<>();
  private final Party[] partyOf;
  private final AgentSettings body;
  private final double[] speeds;
  private final List<List<Vec3>> places;

  Cast(Scenario scenario, long seed) {
    List<Group> groups = scenario.plan().groups();
    Destinations chosen =
        scenario.isBareLevel() ? new Destinations(scenario.floor(), groups.get(0)) : null;
    places =
        Placement.place(
            scenario.floor(),
            groups.stream().map(group -> group.flowsIn() ? group.withCount(0) : group).toList(),
            chosen == null ? at -> true : chosen::canReachOne,
            seed);
    body = scenario.plan().crowd().preset().agent();
    partyOf = new Party[scenario.agents()];
    speeds = new double[scenario.agents()];
    Random random = Seeds.random(seed, CHOICES);
    int first = 0;
    for (int i = 0; i < groups.size(); i++) {
      Group group = groups.get(i);
      List<Integer> numbers = IntStream.range(first, first + group.count()).boxed().toList();
      numbers.forEach(number -> speeds[number] = group.speed().draw(random));
      if (chosen != null && group.walks()) {
        shareOut(group, chosen, random);
      } else {
        parties.add(Party.of(group, group.goals(), numbers));
      }
      first += group.count();
    }
    parties.removeIf(party -> party.numbers().isEmpty());
    parties.forEach(party -> party.numbers().forEach(number -> partyOf[number] = party));
  }

  private void shareOut(Group group, Destinations goals, Random random) {
    goals.areas().forEach(area -> parties.add(Party.of(group, List.of(area), new ArrayList<>())));
    for (int number = 0; number < group.count(); number++) {
      parties.get(goals.choose(places.get(0).get(number), random)).numbers().add(number);
    }
  }

  int size() {
    return partyOf.length;
  }

  List<Party> parties() {
    return parties;
  }

  Party partyOf(int number) {
    return partyOf[number];
  }

  /** Returns where the agents of a group stand at the start: nowhere, if they flow in. */
  List<Vec3> places(int group) {
    return places.get(group);
  }

  /** Returns an agent's settings on a leg of its way. Nobody leaves at an area to pass. */
  AgentSettings settings(int number, int leg) {
    Group group = partyOf[number].group();
    return body.withSpeed(0)
        .withRadius(group.radius())
        .withSpeed(speeds[number])
        .withOnArrival(leg < group.via().size() ? OnArrival.STAY : group.onArrival());
  }
}
