package dev.bustle.polarity.window;

import dev.bustle.polarity.Session;
import dev.bustle.polarity.state.Level;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.ui.Menu;
import java.util.List;
import java.util.stream.Stream;

/** The game's four menus, and which screen is showing. */
final class Menus {
  enum Screen {
    TITLE,
    PLAY,
    PAUSE
  }

  /** The end of a level is seen for this long before its menu comes. */
  private static final int AFTERMATH_TICKS = 80;

  private static final String PLAYER = "Player";
  private static final String BOT = "Bot";

  private final Window window;
  private final Session session;
  private final Lessons lessons;
  private final Menu title;
  private final Menu pause;
  private final Menu lost;
  private final Menu won;
  private final Menu wonLast;
  private Screen screen;
  private Level previewed = Level.PATROLS;

  Menus(Window window, Session session, List<Pilot> pilots, Screen first) {
    this.window = window;
    this.session = session;
    screen = first;
    lessons = new Lessons(window, pilots);
    title = new Menu(window, "POLARITY").atLeft().subtitle(() -> "Two ships, one beam");
    for (Level level : Level.values()) {
      title.item(level.number() + "   " + level.title(), level.technique(), () -> begin(level));
    }
    withSeats(title).item("Quit", window::close);
    pause =
        new Menu(window, "Paused")
            .atLeft()
            .subtitle(() -> level().title())
            .item("Resume", () -> show(Screen.PLAY));
    if (session.isReplay()) {
      pause.item("Quit", window::close);
    } else {
      withSeats(pause).item("Retry from the checkpoint", this::retry).item("Menu", this::toTitle);
    }
    lost =
        new Menu(window, "Game over")
            .subtitle(this::whyLost)
            .item("Retry from the checkpoint", this::retry)
            .item("Menu", this::toTitle);
    won =
        new Menu(window, "Level clear")
            .subtitle(() -> level().title())
            .item("Next level", () -> begin(level().next().orElseThrow()))
            .item("Menu", this::toTitle);
    wonLast =
        new Menu(window, "The way is open")
            .subtitle(() -> "The Warden has fallen. Thank you for playing.")
            .item("Menu", this::toTitle);
  }

  Screen screen() {
    return screen;
  }

  /** Returns the level that was last under the title's cursor. */
  Level previewed() {
    return previewed;
  }

  /** Returns the room that is taken beside the game. */
  Window.Margins margins() {
    return screen == Screen.PLAY ? window.margins() : lessons.margins();
  }

  void togglePause() {
    if (screen == Screen.PAUSE) {
      show(Screen.PLAY);
    } else if (screen == Screen.PLAY && !isOver()) {
      show(Screen.PAUSE);
    }
  }

  /** Draws the menu that is due, if any, and obeys it. */
  void show() {
    if (screen == Screen.TITLE) {
      title.show();
      lessons.show();
      previewed = Level.numbered(title.selected() + 1).orElse(previewed);
    } else if (screen == Screen.PAUSE) {
      pause.show();
      lessons.show();
    } else if (isOver()) {
      (session.game().stage().outcome() == Outcome.LOST
              ? lost
              : level().next().isPresent() ? won : wonLast)
          .show();
    }
  }

  private boolean isOver() {
    return !session.isReplay()
        && !session.hasOrder()
        && session.game().stage().afterEnd() >= AFTERMATH_TICKS;
  }

  private String whyLost() {
    return session.game().ship(0).wrecked() && session.game().ship(1).wrecked()
        ? "Both ships are down."
        : "The beam did not reach the wreck in time.";
  }

  private Menu withSeats(Menu menu) {
    for (int seat : new int[] {0, 1}) {
      menu.choice(
          "Ship " + (seat + 1),
          List.of(PLAYER, BOT),
          () -> session.isBot(seat) ? BOT : PLAYER,
          pilot -> session.seatBot(seat, pilot.equals(BOT)));
    }
    return menu;
  }

  private Level level() {
    return session.game().stage().level();
  }

  private void begin(Level level) {
    session.begin(level);
    show(Screen.PLAY);
  }

  private void retry() {
    session.retry();
    show(Screen.PLAY);
  }

  private void toTitle() {
    title.select(level().number() - 1);
    show(Screen.TITLE);
  }

  private void show(Screen next) {
    screen = next;
    window.playback().pause(next == Screen.PAUSE);
    Stream.of(pause, lost, won).forEach(menu -> menu.select(0));
  }
}
