package dev.bustle.scenarios;

import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.OnArrival;
import dev.bustle.navigation.Preset;
import dev.bustle.navigation.Waypoints;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;

/** Checks the keys and values of a scenario, and applies the defaults. */
final class PlanReader {
  private static final int VERSION = 1;
  private static final int MAX_GROUPS = 100_000;
  private static final double MAX_DELAY = 1e6;
  private static final double DEFAULT_TICK_RATE = 30;
  private static final double MAX_RADII_PER_SECOND = 400;

  private static final List<String> KEYS =
      List.of(
          "version",
          "level",
          "walkable",
          "tick_rate",
          "preset",
          "waypoints",
          "congestion",
          "group");
  private static final List<String> GROUP_KEYS =
      List.of(
          "count",
          "start",
          "goal",
          "goals",
          "via",
          "delay",
          "rate",
          "radius",
          "speed",
          "on_arrival");

  private PlanReader() {}

  /** Reads a document. On a bare level, the level, the starts and the goals are not its to give. */
  static Plan read(Entry document, boolean bareLevel) {
    checkVersion(document);
    refuse(document, GROUP_KEYS, "belongs to a group. Put it under [[group]], or set group.0.%s.");
    document.allowOnly(KEYS);
    if (bareLevel) {
      refuse(document, List.of("level", "walkable"), "needs a scenario file, not only a level.");
    }
    CrowdSettings crowd =
        CrowdSettings.defaults()
            .withPreset(choice(document, "preset", Preset.GAME))
            .withWaypoints(choice(document, "waypoints", Waypoints.ADAPTIVE))
            .withCongestion(congestion(document));
    AgentSettings usual = crowd.preset().agent();
    Entry tickRate = document.get("tick_rate");
    Plan plan =
        new Plan(
            tickRate == null ? DEFAULT_TICK_RATE : tickRate.number(1, 1000, "ticks a second"),
            crowd,
            groups(document).stream().map(group -> group(group, usual, bareLevel)).toList());
    if (plan.agents() > Crowd.MAX_AGENTS) {
      throw document.error(
          "the groups have %s agents in all, but a crowd holds %s. Lower their counts."
              .formatted(plan.agents(), Crowd.MAX_AGENTS));
    }
    return plan;
  }

  private static void checkVersion(Entry document) {
    Entry version = document.get("version");
    if (version != null && version.wholeNumber(1, Integer.MAX_VALUE) > VERSION) {
      throw version.error(
          "this scenario has version %s, but this Bustle reads version %s. Use a later Bustle."
              .formatted(version.value(), VERSION));
    }
  }

  private static boolean congestion(Entry document) {
    Entry congestion = document.get("congestion");
    if (congestion != null && !(congestion.value() instanceof Boolean)) {
      throw congestion.mustBe("true or false, without quotes");
    }
    return congestion != null && congestion.value().equals(true);
  }

  private static List<Entry> groups(Entry document) {
    Entry groups = document.get("group");
    if (groups != null && !(groups.value() instanceof Entry.Items)) {
      throw groups.mustBe("a list of tables. Head each with [[group]], in double brackets");
    }
    List<Entry> all = groups == null ? List.of() : ((Entry.Items) groups.value()).entries();
    if (all.isEmpty()) {
      throw document.error("there are no agents. Add a [[group]] with a start and a goal.");
    }
    if (all.size() > MAX_GROUPS) {
      throw document.error(
          "there are %s groups, and %s are allowed. Merge those that share a goal."
              .formatted(all.size(), MAX_GROUPS));
    }
    return all;
  }

  private static Group group(Entry group, AgentSettings usual, boolean bareLevel) {
    refuse(group, KEYS, "belongs to the whole scenario. Put it above the first [[group]].");
    group.allowOnly(GROUP_KEYS);
    Entry count = group.get("count");
    Entry start = group.get("start");
    Entry goal = group.get("goal");
    Entry goals = group.get("goals");
    Entry via = group.get("via");
    Entry delay = group.get("delay");
    Entry rate = group.get("rate");
    Entry givenRadius = group.get("radius");
    double radius = givenRadius == null ? usual.radius() : givenRadius.number(0.05, 10, "m");
    Group.Speed speed = speed(group, usual.speed(), MAX_RADII_PER_SECOND * radius);
    if (bareLevel) {
      refuse(
          group,
          List.of("start", "goal", "goals", "via", "rate"),
          "needs a scenario file, not only a level.");
    } else if (start == null) {
      throw group.error("this group has no start. Add one, such as start = [0, 0, 10, 10].");
    } else if (goal != null && goals != null) {
      throw goals.error("goal and goals are both given. Keep one of them.");
    } else if (goal == null && goals == null && speed.mean() > 0) {
      throw group.error(
          "this group has no goal. Add one, such as goal = [40, 5], or speed = 0 to stand still.");
    }
    return new Group(
        count == null ? 1 : count.wholeNumber(0, Crowd.MAX_AGENTS),
        start == null ? null : AreaReader.start(start),
        AreaReader.goals(via, 0),
        goal == null ? AreaReader.goals(goals, 1) : List.of(AreaReader.goal(goal)),
        delay == null ? 0 : delay.number(0, MAX_DELAY, "s"),
        rate == null ? 0 : rate.number(0.001, Crowd.MAX_AGENTS, "agents a second"),
        radius,
        speed,
        choice(group, "on_arrival", OnArrival.STAY),
        group.place());
  }

  private static Group.Speed speed(Entry group, double usual, double limit) {
    Entry speed = group.get("speed");
    if (speed == null) {
      return new Group.Speed(usual, 0, limit);
    }
    if (!(speed.value() instanceof Entry.Table)) {
      return new Group.Speed(speed.number(0, limit, "m/s"), 0, limit);
    }
    speed.allowOnly(List.of("mean", "sd"));
    Entry mean = speed.get("mean");
    Entry deviation = speed.get("sd");
    if (mean == null) {
      throw speed.error("speed has no mean. Write speed = { mean = 1.34, sd = 0.26 }.");
    }
    double middle = mean.number(0, limit, "m/s");
    double spread = deviation == null ? 0 : deviation.number(0, middle, "m/s (the mean)");
    return new Group.Speed(middle, spread, limit);
  }

  private static <E extends Enum<E>> E choice(Entry table, String key, E absent) {
    Entry entry = table.get(key);
    if (entry == null) {
      return absent;
    }
    Class<E> kind = absent.getDeclaringClass();
    List<String> names =
        EnumSet.allOf(kind).stream().map(each -> each.name().toLowerCase(Locale.ROOT)).toList();
    return Enum.valueOf(kind, entry.oneOf(names).toUpperCase(Locale.ROOT));
  }

  private static void refuse(Entry table, List<String> keys, String why) {
    for (String key : keys) {
      Entry entry = table.get(key);
      if (entry != null) {
        throw entry.error(key + " " + why.replace("%s", key));
      }
    }
  }
}
