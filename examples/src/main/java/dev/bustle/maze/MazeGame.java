package dev.bustle.maze;

import dev.bustle.jobs.JobSystem;
import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeSettings;
import dev.bustle.viewer.Scene;
import dev.bustle.viewer.Simulation;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.ui.Menu;
import dev.bustle.viewer.ui.Panel;
import org.jspecify.annotations.Nullable;

/** The game's screens, and the ways between them. */
public final class MazeGame implements Scene {
  /** The most cells that a layer in a window may have: some 1.4 million triangles. */
  public static final int MOST_CELLS = 30_000;

  private static final float SECONDS_TO_CELEBRATE = 1.4f;

  /** How a window opens. */
  public enum Opening {
    MENU,
    PLAY,
    /** The explorer plays until the player moves. */
    WATCH
  }

  enum Screen {
    SETUP,
    PLAYING,
    PAUSED,
    WON
  }

  private final Window window;
  private final Keys keys;
  private final MazeCamera camera;
  private final Stage stage;
  private final Hud hud;
  private final Effects effects;
  private final SetupMenu setup;
  private Menu menu;
  private Round round;
  private Screen screen;
  private float secondsSinceWin;

  /** The maze is the first one. The settings are where the menu starts. */
  public MazeGame(
      Window window, JobSystem jobs, Maze maze, MazeSettings settings, Opening opening) {
    this.window = window;
    keys = new Keys(window.input());
    camera = new MazeCamera(window, keys);
    stage = new Stage(jobs, maze);
    hud = new Hud(window, keys);
    effects = new Effects(window.speaker(), stage, keys);
    round = new Round(maze, keys);
    screen = opening == Opening.MENU ? Screen.SETUP : Screen.PLAYING;
    if (opening == Opening.WATCH) {
      round.watch();
    }
    setup =
        new SetupMenu(window, settings, chosen -> begin(Maze.generate(jobs, chosen)), this::play);
    menu = pauseMenu();
  }

  public Walk walk() {
    return round.walk();
  }

  @Override
  public @Nullable Simulation simulation() {
    return screen == Screen.SETUP || screen == Screen.PAUSED ? null : round.walk();
  }

  @Override
  public void update(float seconds) {
    if (keys.menu.pressed() && screen == Screen.PAUSED) {
      play();
    } else if (keys.menu.pressed() && screen == Screen.PLAYING) {
      menu = pauseMenu();
      screen = Screen.PAUSED;
    }
    switch (screen) {
      case SETUP -> setup.show();
      case PAUSED, WON -> menu.show();
      case PLAYING -> {
        round.update(seconds, camera.isFlying());
        effects.update(walk());
        hud.draw(round, camera.isFlying());
      }
    }
    judge(seconds);
    stage.update(walk().layer(), seconds);
    if (screen == Screen.PLAYING) {
      camera.follow(walk(), round.bearing(), stage.radius(), seconds);
    } else if (screen != Screen.PAUSED) {
      camera.circle(stage.radius(), seconds);
    }
  }

  @Override
  public void draw(float alpha) {
    stage.draw(camera.camera(), round, alpha);
  }

  @Override
  public String help() {
    return keys.help();
  }

  @Override
  public void panel(Panel panel) {
    Maze maze = walk().maze();
    panel.value("Cells", "%,d", maze.nodes());
    panel.value("Visited", "%,d", walk().cellsVisited());
    panel.value("Shortest way", "%,d steps", maze.distanceToGoal(maze.start()));
    panel.value("Walked", "%,.0f m", walk().metres());
  }

  @Override
  public void inspect(Panel panel) {
    int node = walk().navigator().node();
    panel.value("Node", "%,d", node);
    panel.value("Layer", "%d", walk().layer());
    panel.value("Passages", "%d", walk().maze().passages(node).length);
    panel.value("Steps to the goal", "%,d", walk().maze().distanceToGoal(node));
  }

  @Override
  public boolean isGame() {
    return true;
  }

  Screen screen() {
    return screen;
  }

  MazeCamera camera() {
    return camera;
  }

  /** Rewinding can take a win back. */
  private void judge(float seconds) {
    secondsSinceWin = walk().isSolved() ? secondsSinceWin + seconds : 0;
    if (screen == Screen.PLAYING && secondsSinceWin > SECONDS_TO_CELEBRATE) {
      menu =
          withWaysOut(
              new Menu(window, "The centre!")
                  .atLeft()
                  .subtitle(round::verdict)
                  .item("Next maze", this::playNext));
      screen = Screen.WON;
    } else if (screen == Screen.WON && !walk().isSolved()) {
      play();
    }
  }

  private Menu pauseMenu() {
    return withWaysOut(
        new Menu(window, "Paused")
            .subtitle(() -> "F1 lists the controls")
            .item("Resume", this::play));
  }

  private Menu withWaysOut(Menu start) {
    return start
        .item("Start again", this::playAgain)
        .item("Choose a maze", this::choose)
        .item("Quit", window::close);
  }

  private void begin(Maze maze) {
    round = new Round(maze, keys);
    stage.reset(maze);
    effects.reset();
    camera.reset();
  }

  private void play() {
    round.resume();
    screen = Screen.PLAYING;
  }

  private void playAgain() {
    begin(walk().maze());
    play();
  }

  private void playNext() {
    setup.shuffle();
    play();
  }

  private void choose() {
    setup.open();
    screen = Screen.SETUP;
  }
}
