package dev.bustle.viewer.ui;

import dev.bustle.jobs.Profile;
import dev.bustle.jobs.Timing;
import dev.bustle.viewer.gl.Colours;
import imgui.ImDrawList;
import imgui.ImGui;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The jobs of one tick, in a lane for each thread, with the longest listed under them. */
public final class Timeline {
  private static final float LANE = 12;
  private static final int MOST_LANES = 16;
  private static final int LISTED = 5;
  private static final int MOST_SPANS = 2000;

  /** Each name keeps the colour that it first got. */
  private final Map<String, Integer> colours = new HashMap<>();

  public void draw(Panel panel, Profile profile, int threads) {
    List<Profile.Span> spans =
        profile.spans().stream().filter(Profile.Span::isJob).limit(MOST_SPANS).toList();
    if (spans.isEmpty()) {
      panel.note("The last tick ran no jobs.");
      return;
    }
    long start = spans.get(0).startNanos();
    long length =
        spans.stream().mapToLong(s -> s.startNanos() - start + s.durationNanos()).max().orElse(0)
            + 1;
    List<Long> ids = spans.stream().map(Profile.Span::threadId).distinct().sorted().toList();
    int lanes = Math.min(MOST_LANES, Math.max(threads, ids.size()));
    float x = ImGui.getCursorScreenPosX();
    float y = ImGui.getCursorScreenPosY();
    float width = ImGui.getContentRegionAvailX();
    ImDrawList list = ImGui.getWindowDrawList();
    for (int lane = 0; lane < lanes; lane++) {
      float top = y + lane * LANE;
      list.addRectFilled(x, top, x + width, top + LANE - 2, Theme.abgr(Theme.WIDGET));
    }
    for (Profile.Span span : spans) {
      float left = x + width * (float) (span.startNanos() - start) / (float) length;
      float right = left + Math.max(1, width * (float) span.durationNanos() / (float) length);
      float top = y + ids.indexOf(span.threadId()) % lanes * LANE;
      list.addRectFilled(left, top, right, top + LANE - 2, Theme.abgr(colour(span.name())));
      if (ImGui.isMouseHoveringRect(left, top, right, top + LANE)) {
        ImGui.beginTooltip();
        ImGui.textUnformatted(span.name() + " on " + span.threadName());
        ImGui.endTooltip();
      }
    }
    ImGui.dummy(width, lanes * LANE);
    legend(panel, profile);
  }

  private void legend(Panel panel, Profile profile) {
    profile.timings().stream()
        .filter(Timing::isJob)
        .limit(LISTED)
        .sorted(Comparator.comparing(Timing::name))
        .forEach(
            job -> {
              float x = ImGui.getCursorScreenPosX();
              float y = ImGui.getCursorScreenPosY() + 3;
              ImGui.getWindowDrawList()
                  .addRectFilled(x, y, x + 9, y + 9, Theme.abgr(colour(job.name())), 2);
              ImGui.dummy(9, 9);
              panel.beside().value(job.name(), "%.3f ms", (double) job.totalNanos() / 1e6);
            });
  }

  private int colour(String name) {
    int next = colours.size() + 1;
    return Colours.distinct(colours.computeIfAbsent(name, unused -> next));
  }
}
