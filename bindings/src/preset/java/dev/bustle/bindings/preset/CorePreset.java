package dev.bustle.bindings.preset;

import org.bytedeco.javacpp.annotation.NoException;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

/** Tells JavaCPP how to turn the C headers into the class {@code Core} and its JNI library. */
@Properties(
    value = {
      @Platform(
          include = {
            "bustle/core.h",
            "bustle/crowd_layout.h",
            "bustle/crowd_model.h",
            "bustle/flock_layout.h",
            "bustle/plugin_host.h",
            "bustle/sand.h",
          },
          link = "bustle_core",
          compiler = "cpp17",
          library = "bustle")
    },
    target = "dev.bustle.bindings.Core")
@NoException
public class CorePreset implements InfoMapper {
  /** JavaCPP would make these doubles, and the twins would then round differently. */
  private static final String FLOAT_MACROS =
      """
      MIN_PACE_PER_SECOND MAX_PACE MAX_STEP STEP_PER_PACE TIMER_PER_PACE CORNER_MARGIN LANE_SHARE
      LANE_MAX_SINE WAYPOINT_REACHED WAYPOINT_MIN AREA_NEAR SPOT_REACHED
      PASSING_GAP STEERING_GAP SAME_WAY TURN_PER_PACE GAIN_PER_PACE
      ONCOMING_SLACK BUMP_GAP SLOW_PROGRESS PUSH_GAP PUSH_PER_PACE PUSH_MAX
      PUSH_UNIT REST_STEP OVERLAP_LIMIT OVERLAP_BROKEN WALL_REACH WALL_LIMIT FLOOR_GAP TINY
      EYE_AHEAD TOUCH_MARGIN CELL_MARGIN
      OPPOSED YIELD_FOLLOWING YIELD_MEETING PRIORITY_X PRIORITY_Z
      """;

  @Override
  public void map(InfoMap infoMap) {
    infoMap.put(new Info("uint8_t").cast().valueTypes("byte").pointerTypes("ByteBuffer"));
    infoMap.put(new Info(FLOAT_MACROS.strip().split("\\s+", -1)).cppTypes("float").translate());
  }
}
