package dev.bustle.navigation.crowd.state;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.navigation.Preset;

/**
 * The constants in which presets differ, in the units of {@code crowd_model.h}.
 *
 * @param visionLength the length of the vision box, before the largest radius is added
 * @param closingPerPace the share of the room ahead that an agent closes, which sets its time gap
 * @param followingSlack room that it counts on beyond the gap to one that goes its way
 * @param flow how many pass a door of one diameter while they walk one, as measured
 */
public record Gait(float visionLength, float closingPerPace, float followingSlack, float flow) {
  private static final Gait GAME = new Gait(3.75f, 0.62f, 0.85f, 0.38f);
  private static final Gait PEDESTRIAN = new Gait(6, 0.28f, 0.05f, 0.27f);

  public static Gait of(Preset preset) {
    return preset == Preset.PEDESTRIAN ? PEDESTRIAN : GAME;
  }

  /** Returns the gap beyond which a body is ignored, so that a giant elsewhere changes nothing. */
  public float visionGap() {
    return visionLength - 0.45f;
  }

  /** Returns the way to the box's far corner, in the largest radius, with a margin. */
  float visionReach() {
    return visionLength + 1.5f;
  }

  public void install(CrowdFrame frame) {
    frame.setReal(FRAME_VISION_LENGTH, visionLength);
    frame.setReal(FRAME_VISION_GAP, visionGap());
    frame.setReal(FRAME_CLOSING_PER_PACE, closingPerPace);
    frame.setReal(FRAME_FOLLOWING_SLACK, followingSlack);
  }
}
