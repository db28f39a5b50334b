package dev.bustle.viewer.ui;

import dev.bustle.viewer.gl.Colours;

/**
 * What a window tells the player: news that fades, and a fault that stays until it is dealt with.
 */
public final class Notices {
  private static final float NEWS_SECONDS = 3.5f;
  private static final int LONGEST_TEXT = 1000;

  private String news = "";
  private String fault = "";
  private float secondsLeft;

  public void say(String text) {
    news = shortened(text);
    secondsLeft = NEWS_SECONDS;
  }

  public void fail(String text) {
    fault = shortened(text);
    news = "";
  }

  public void clearFault() {
    fault = "";
  }

  /** Returns the news on show, which may be empty. */
  public String news() {
    return news;
  }

  /** Returns the fault on show, which may be empty. */
  public String fault() {
    return fault;
  }

  public void draw(Panel panel, float width, float bottom, float seconds) {
    secondsLeft -= seconds;
    news = secondsLeft > 0 ? news : "";
    if (news.isEmpty() && fault.isEmpty()) {
      return;
    }
    float wrap = Math.min(560, width - 40);
    panel.bar(
        "Notices",
        width / 2,
        bottom,
        () -> {
          if (!news.isEmpty()) {
            panel.text(news, Colours.TEXT, wrap);
          }
          if (!fault.isEmpty()) {
            panel.text(fault, Colours.FAULT, wrap);
            if (panel.button("Dismiss")) {
              clearFault();
            }
          }
        });
  }

  private static String shortened(String text) {
    return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "...";
  }
}
