package dev.bustle.polarity.window;

import dev.bustle.ai.Motion;
import dev.bustle.ai.TreeState;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Query0;
import dev.bustle.entities.Query2;
import dev.bustle.entities.World;
import dev.bustle.polarity.Session;
import dev.bustle.polarity.drawing.Picture;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Level;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Stage;
import dev.bustle.viewer.Scene;
import dev.bustle.viewer.Simulation;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.camera.FlatCamera;
import dev.bustle.viewer.draw.Sprites;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.sound.Tune;
import dev.bustle.viewer.ui.Panel;
import dev.bustle.viewer.ui.WorldInspector;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Polarity in a window. */
public final class PolarityScene implements Scene {
  private static final int SPRITE_PIXELS = 256;

  private final Window window;
  private final Session session;
  private final World world;
  private final List<Pilot> pilots;
  private final Play play;
  private final Preview preview;
  private final Menus menus;
  private final Action pause;
  private final Action pick;
  private final FlatCamera view;
  private final Sprites sprites = new Sprites(SPRITE_PIXELS);
  private final Query0 bosses;
  private final Query2<Motion, Entity> inspectable;
  private final Tune menuMusic = Music.ofMenu();
  private final Tune bossMusic = Music.ofBoss();
  private final Map<Level, Tune> levelMusic = new EnumMap<>(Level.class);
  private @Nullable Entity picked;

  /** Opens on the menu, or else in the session's level. */
  public PolarityScene(Window window, Session session, boolean atMenu) {
    this.window = window;
    this.session = session;
    world = session.game().world();
    pilots = List.of(Pilot.first(window.input()), Pilot.second(window.input()));
    pause = window.input().action("Pause", "Escape", "Pad Start");
    pick = window.input().action("Inspect", "MouseRight");
    play = new Play(session, pilots, window.speaker());
    preview = new Preview(world.jobs(), session.game().backend());
    window.whenClosing(preview::close);
    menus = new Menus(window, session, pilots, atMenu ? Menus.Screen.TITLE : Menus.Screen.PLAY);
    view = new FlatCamera(window, false);
    bosses = world.query().with(Enemy.class, TreeState.class);
    inspectable = world.query().read(Motion.class).withEntity().any(Enemy.class, Ship.class);
  }

  @Override
  public @Nullable Simulation simulation() {
    return menus.screen() == Menus.Screen.TITLE ? null : play;
  }

  @Override
  public void update(float seconds) {
    if (menus.screen() != Menus.Screen.PLAY || session.hasOrder()) {
      // What is pressed in a menu does not reach the ships.
      pilots.forEach(Pilot::take);
    }
    if (pause.pressed()) {
      menus.togglePause();
    }
    if (menus.screen() == Menus.Screen.PAUSE) {
      window.playback().pause(true);
    }
    if (menus.screen() == Menus.Screen.TITLE) {
      preview.play(menus.previewed(), seconds);
    }
    if (pick.pressed()) {
      pickAt(view.toWorld(window.input().pointer()));
    }
    window.speaker().loop(music());
  }

  @Override
  public void draw(float alpha) {
    boolean atTitle = menus.screen() == Menus.Screen.TITLE;
    Vector2f shake = atTitle ? new Vector2f() : play.picture().shake();
    view.keepClearOf(menus.margins());
    view.show(Arena.WIDTH / 2 + shake.x, Picture.MIDDLE_Y + shake.y, Arena.WIDTH, Picture.HEIGHT);
    if (atTitle) {
      preview.paint(sprites);
    } else {
      play.picture().paint(sprites, alpha);
    }
    sprites.draw(view.camera());
    menus.show();
  }

  private @Nullable Tune music() {
    if (menus.screen() == Menus.Screen.TITLE) {
      return menuMusic;
    }
    Stage stage = session.game().stage();
    return stage.outcome() != Outcome.RUNNING
        ? null
        : bosses.count() > 0
            ? bossMusic
            : levelMusic.computeIfAbsent(stage.level(), Music::ofLevel);
  }

  private void pickAt(Vector2f place) {
    float[] nearest = {Float.POSITIVE_INFINITY};
    inspectable.forEach(
        (at, entity) -> {
          float distance = at.distanceTo(place.x, place.y, 0);
          if (distance < nearest[0]) {
            nearest[0] = distance;
            picked = entity;
          }
        });
  }

  @Override
  public String help() {
    return pause.key() + " pause menu";
  }

  @Override
  public void panel(Panel panel) {
    panel.value("Entities", "%,d", world.size());
    if (panel.section("Systems")) {
      WorldInspector.systems(panel, world);
    }
  }

  @Override
  public void inspect(Panel panel) {
    WorldInspector.entity(panel, world, picked, "Right-click an enemy to see its mind.");
  }

  @Override
  public boolean isGame() {
    return true;
  }

  @Override
  public boolean teachesItsControls() {
    return true;
  }
}
