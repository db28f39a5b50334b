package dev.bustle.viewer;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.jobs.Profile;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.ui.Panel;
import dev.bustle.viewer.ui.Timeline;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The panel of times, the switch of backends, the timeline of jobs and the inspector. */
final class Overlay {
  /** A timeline that changed with every tick could not be read. */
  private static final long TIMELINE_NANOSECONDS = 300_000_000;

  private final Window window;
  private final DrawTimer drawing;
  private final JobSystem jobs;
  private final Timeline timeline = new Timeline();
  private final Action flip;

  /** The last time of a tick on each backend, to compare them after a switch. */
  private final Map<String, Double> backendMilliseconds = new TreeMap<>();

  private @Nullable Backend nativeCore;
  private @Nullable Profile profile;
  private long profiledTick;

  Overlay(Window window, DrawTimer drawing, JobSystem jobs) {
    this.jobs = jobs;
    this.window = window;
    this.drawing = drawing;
    flip = window.input().action("Native or Java", "F4");
  }

  /** Obeys the key, and records jobs while the overlay is shown. */
  void update(boolean shown) {
    if (shown && !jobs.profiler().isRecording()) {
      jobs.profiler().start(1 << 13);
    } else if (!shown) {
      jobs.profiler().stop();
    }
    Simulation simulation = window.playback().simulation();
    if (flip.pressed() && simulation != null) {
      flip(simulation);
    }
  }

  private void flip(Simulation simulation) {
    Backend old = simulation.backend();
    if (old == null) {
      window.notices().say("This run has no native kernels to switch.");
      return;
    }
    if (old.isNative()) {
      nativeCore = old;
    } else if (Backend.nativeProblem().isPresent()) {
      window.notices().say("The native core cannot run: " + Backend.nativeProblem().get());
      return;
    }
    Average tick = window.playback().tickMilliseconds();
    backendMilliseconds.put(old.name(), tick.value());
    tick.reset();
    Backend next =
        old.isNative() ? Backend.java() : nativeCore == null ? Backend.nativeCore() : nativeCore;
    simulation.useBackend(next);
    window.notices().say("Now on " + next + ". The time changes, and the simulation does not.");
  }

  void fill(Panel panel, Scene scene) {
    Simulation simulation = window.playback().simulation();
    panel.value("Simulation", "%.2f ms a tick", window.playback().tickMilliseconds().value());
    panel.value("Drawing, CPU", "%.2f ms a frame", drawing.processor.value());
    panel.value("Drawing, GPU", "%.2f ms a frame", drawing.card.value());
    panel.value("Frames", "%.0f a second", 1e3 / Math.max(0.01, drawing.frame.value()));
    if (simulation != null) {
      if (window.playback().isPaused()) {
        panel.value("Hash", "%016x", simulation.hash());
      }
      backends(panel, simulation);
    }
    if (panel.section("Jobs of a tick, by thread")) {
      timeline.draw(panel, profile(), jobs.threads());
    }
    if (panel.section("Inspector")) {
      scene.inspect(panel);
    }
  }

  private Profile profile() {
    long tickStart = window.playback().lastTickStart();
    long wait =
        window.playback().isPaused() || (profile != null && profile.spans().isEmpty())
            ? 0
            : TIMELINE_NANOSECONDS;
    if (profile == null || tickStart - profiledTick > wait) {
      profiledTick = tickStart;
      profile = jobs.profiler().captureSince(tickStart);
    }
    return profile;
  }

  private void backends(Panel panel, Simulation simulation) {
    Backend backend = simulation.backend();
    if (backend == null) {
      return;
    }
    int now = backend.isNative() ? 0 : 1;
    if (panel.tabs(List.of("Native", "Java"), now) != now) {
      flip(simulation);
    }
    backendMilliseconds.forEach(
        (name, milliseconds) -> {
          if (!name.equals(backend.name()) && milliseconds > 0) {
            panel.value("Before, on " + name, "%.2f ms a tick", milliseconds);
          }
        });
  }
}
