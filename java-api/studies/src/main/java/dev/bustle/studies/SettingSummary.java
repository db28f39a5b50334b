package dev.bustle.studies;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The means over the seeds of one combination of values. Immutable. */
public final class SettingSummary {
  private final Map<String, String> values;
  private final Mean arrived;
  private final Mean meanSpeed;
  private final Mean worstOverlap;
  private final List<Mean> arrivalCurve;

  SettingSummary(
      Map<String, String> values,
      Mean arrived,
      Mean meanSpeed,
      Mean worstOverlap,
      List<Mean> arrivalCurve) {
    this.values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    this.arrived = arrived;
    this.meanSpeed = meanSpeed;
    this.worstOverlap = worstOverlap;
    this.arrivalCurve = arrivalCurve;
  }

  /** Returns the varied values by key, in the order that the keys were given. */
  public Map<String, String> values() {
    return values;
  }

  /** Returns the number of agents that arrived. */
  public Mean arrived() {
    return arrived;
  }

  /** Returns the seconds by which a share of the walkers, from 5 to 100 in fives, had arrived. */
  public Mean timeOf(int percent) {
    if (percent < 5 || percent > 100 || percent % 5 != 0) {
      throw new IllegalArgumentException(percent + "% is not kept. Give 5 to 100, in fives.");
    }
    return arrivalCurve.get(percent * Measures.STEPS / 100);
  }

  /** Returns the distance covered over the time spent under way, in metres a second. */
  public Mean meanSpeed() {
    return meanSpeed;
  }

  /** Returns the deepest overlap in a run, as a share of the pair's mean diameter. */
  public Mean worstOverlap() {
    return worstOverlap;
  }

  List<Mean> arrivalCurve() {
    return arrivalCurve;
  }
}
