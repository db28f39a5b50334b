package dev.bustle.scenarios;

import dev.bustle.navigation.CrowdSettings;
import java.util.List;

/** What a checked scenario asks for, apart from its level. */
record Plan(double tickRate, CrowdSettings crowd, List<Group> groups) {
  long agents() {
    return groups.stream().mapToLong(Group::count).sum();
  }
}
