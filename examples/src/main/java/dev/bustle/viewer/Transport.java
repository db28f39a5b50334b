package dev.bustle.viewer;

import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.Input;
import dev.bustle.viewer.ui.Panel;

/** The keys and the bar that steer {@link Playback}. */
final class Transport {
  private static final float FIRST_REWIND_SECONDS = 0.35f;
  private static final float REWIND_SECONDS = 0.08f;

  private final Playback playback;
  private final Action pause;
  private final Action step;
  private final Action slower;
  private final Action faster;
  private final Action rewind;
  private float untilRewind;

  Transport(Input input, Playback playback, boolean game) {
    this.playback = playback;
    pause = game ? input.action("Freeze", "P") : input.action("Pause", "Space", "P");
    step = input.action("Single step", ".");
    slower = input.action("Slower", "-");
    faster = input.action("Faster", "=");
    rewind = input.action("Rewind", "Backspace");
  }

  /** Obeys the keys, and returns whether time may pass in this frame. */
  boolean update(float seconds) {
    if (pause.pressed()) {
      playback.pause(!playback.isPaused());
    }
    if (step.pressed()) {
      playback.stepOnce();
    }
    if (slower.pressed() || faster.pressed()) {
      playback.speed(playback.speed() * (faster.pressed() ? 2 : 0.5f));
    }
    untilRewind -= seconds;
    if (rewind.pressed() || (rewind.held() && untilRewind <= 0)) {
      untilRewind = rewind.pressed() ? FIRST_REWIND_SECONDS : REWIND_SECONDS;
      playback.rewind();
    }
    return !rewind.held();
  }

  String help() {
    return "%s pause   %s step   %s %s speed   %s rewind"
        .formatted(pause.key(), step.key(), slower.key(), faster.key(), rewind.key());
  }

  void bar(Panel panel, Simulation simulation) {
    if (panel.button("Rewind")) {
      playback.rewind();
    }
    if (panel.beside().button(playback.isPaused() ? "Play" : "Pause", 56)) {
      playback.pause(!playback.isPaused());
    }
    if (panel.beside().button("Step")) {
      playback.stepOnce();
    }
    float doublings = (float) (Math.log(playback.speed()) / Math.log(2));
    String speed =
        playback.speed() < 1
            ? "1/" + Math.round(1 / playback.speed())
            : Math.round(playback.speed()) + "x";
    int picked = panel.beside().scrubber("Speed", 80, Math.round(doublings), -3, 4, speed);
    playback.speed((float) Math.pow(2, picked));

    int now = (int) simulation.ticks();
    int first = (int) playback.history().first(now);
    int last = (int) Math.max(now, playback.history().last(now));
    String time = Panel.format("tick %,d   %.1f s", now, now / simulation.tickRate());
    int sought = panel.beside().scrubber("History", 200, now, Math.min(first, now), last, time);
    if (sought != now) {
      playback.pause(true);
      playback.seek(sought);
    }
  }
}
