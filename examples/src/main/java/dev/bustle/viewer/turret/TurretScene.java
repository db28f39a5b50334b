package dev.bustle.viewer.turret;

import dev.bustle.entities.Entity;
import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.turret.TurretGame;
import dev.bustle.viewer.Scene;
import dev.bustle.viewer.Simulation;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.WorldSimulation;
import dev.bustle.viewer.camera.FlatCamera;
import dev.bustle.viewer.draw.Particles;
import dev.bustle.viewer.draw.Sprite;
import dev.bustle.viewer.draw.Sprites;
import dev.bustle.viewer.gl.Batch;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.gl.Pass;
import dev.bustle.viewer.gl.Shader;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.sound.Tone;
import dev.bustle.viewer.ui.Canvas;
import dev.bustle.viewer.ui.Panel;
import dev.bustle.viewer.ui.WorldInspector;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The turret game, which plays itself while the player sets the odds. */
public final class TurretScene implements Scene {
  private static final int SLIDER_ENEMIES = 100_000;
  private static final float USUAL_VIEW = 30;
  private static final Tone POP = Tone.of(Tone.Wave.SQUARE, 420, 120, 0.09f).withVolume(0.2f);
  private static final Tone WRECK = Tone.of(Tone.Wave.NOISE, 500, 30, 1.6f);

  private final Window window;
  private final World world;
  private final TurretGame game;
  private final Simulation simulation;
  private final Runnable restart;
  private final FlatCamera view;
  private final Batch field = new Batch(new Shader(TurretScene.class, "field.glsl"));
  private final Sprites sprites = new Sprites();
  private final Particles particles = new Particles(true);
  private final Swarm swarm;
  private final Gunfire gunfire;
  private final Action pick;
  private final Action again;
  private final int mostEnemies;
  private @Nullable Entity picked;
  private float viewMetres = USUAL_VIEW;
  private long shownTick;
  private boolean standing = true;

  public TurretScene(Window window, World world, TurretGame game) {
    this.window = window;
    this.world = world;
    this.game = game;
    simulation = new WorldSimulation(world, TurretGame.DT);
    restart = simulation.snapshot();
    view = new FlatCamera(window, true);
    swarm = new Swarm(world);
    gunfire = new Gunfire(world, window.speaker(), particles);
    pick = window.input().action("Inspect", "MouseLeft");
    again = window.input().action("Start again", "R", "Pad Start");
    mostEnemies = Math.max(SLIDER_ENEMIES, game.enemies());
    shownTick = world.ticks();
  }

  @Override
  public Simulation simulation() {
    return simulation;
  }

  @Override
  public void update(float seconds) {
    float widest = 3 * (float) Math.sqrt(mostEnemies);
    viewMetres =
        Math.max(8, Math.min(widest, viewMetres * (float) Math.pow(0.85, window.input().wheel())));
    view.show(0, 0, viewMetres, viewMetres);
    if (pick.pressed()) {
      Vector2f place = view.toWorld(window.input().pointer());
      picked = swarm.nearest(place, 0.5f + 8 / view.pointsPerUnit()).orElse(null);
    }
    if (again.pressed()) {
      restart.run();
    }
  }

  @Override
  public void draw(float alpha) {
    if (world.ticks() != shownTick) {
      setOffEffects();
    }
    view.camera().applyTo(field.shader()).set("cannonRange", TurretGame.CANNON_RANGE);
    field.quads(Pass.FLAT);
    gunfire.addScorches(sprites);
    swarm.addTo(sprites, view.toWorld(new Vector2f()).absolute(), view.pointsPerUnit(), alpha);
    gunfire.addTurret(sprites, standing);
    gunfire.addBlasts(sprites, alpha);
    particles.addTo(sprites);
    if (picked != null && world.isAlive(picked)) {
      Transform at = world.get(picked, Transform.class);
      sprites.add(Sprite.RING, at.x(), at.z(), 1.5f, 1.5f, 0, Colours.WHITE);
    }
    sprites.draw(view.camera());
    drawScore();
  }

  private void setOffEffects() {
    if (world.ticks() < shownTick) {
      particles.clear();
    }
    particles.update((float) Math.max(0, world.ticks() - shownTick) * TurretGame.DT);
    shownTick = world.ticks();
    gunfire.update();
    swarm.findDeaths(
        place -> {
          particles.burst(place, 6, 4, 0.4f, 0.6f, 0xffb6ff5a);
          window.speaker().play(POP);
        });
    if (standing && game.turretHealth() <= 0) {
      particles.explode(new Vector3f(), 9, 0xffff8a2e);
      window.speaker().play(WRECK);
    }
    standing = game.turretHealth() > 0;
  }

  private void drawScore() {
    Canvas canvas = window.canvas();
    float middle = window.width() / 2;
    float health = (float) game.turretHealth() / TurretGame.TURRET_HEALTH;
    canvas.box(middle - 130, 10, 260, 48, 8, 0xe0121724);
    canvas.centred("Turret health " + game.turretHealth(), middle, 25, Canvas.SMALL, Colours.TEXT);
    canvas.gauge(
        middle - 116,
        39,
        232,
        9,
        health,
        Colours.mix(0xffff4a4a, 0xff5fe08a, 1.5f * health - 0.3f));
    if (!standing || game.enemies() == 0) {
      float y = window.height() / 4;
      canvas.box(middle - 230, y - 44, 460, 112, 12, 0xd0121724);
      canvas.centred(standing ? "The turret held" : "The turret fell", middle, y, 52, Colours.TEXT);
      canvas.centred(again.key() + " starts again", middle, y + 44, 20, Colours.DIM_TEXT);
    }
  }

  @Override
  public String help() {
    return "Click an enemy to inspect it   Wheel zoom   " + again.key() + " start again";
  }

  @Override
  public void panel(Panel panel) {
    int enemies = game.enemies();
    int wanted = panel.slider("Enemies", enemies, 0, mostEnemies);
    if (wanted != enemies) {
      game.setEnemies(wanted);
    }
    panel.value("Entities", "%,d", world.size());
    if (panel.button("Start again", -1)) {
      restart.run();
    }
    if (panel.section("Systems")) {
      WorldInspector.systems(panel, world);
    }
  }

  @Override
  public void inspect(Panel panel) {
    WorldInspector.entity(panel, world, picked, "Click an enemy to see its components.");
  }
}
