package dev.bustle.polarity.drawing;

import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Stage;
import dev.bustle.viewer.draw.Easel;
import dev.bustle.viewer.draw.Sprite;
import dev.bustle.viewer.draw.SpritePicture;
import dev.bustle.viewer.gl.Colours;
import java.awt.image.BufferedImage;
import org.joml.Vector2f;

/** All that is seen of a world of Polarity, back to front. */
public final class Picture {
  /** What is to be seen, in metres: the arena, and above it the gauges. */
  public static final float HEIGHT = 2 * Arena.TOP + ShipPainter.GAUGE_ROOM;

  public static final float MIDDLE_Y = ShipPainter.GAUGE_ROOM / 2;

  private static final float PIXELS_PER_METRE = 40;

  /** A border this far round the arena hides what has yet to come in. */
  private static final float SURROUND = 100;

  private final World world;
  private final SceneryPainter scenery;
  private final EnemyPainter enemies;
  private final BeamPainter beams;
  private final ShipPainter ships;
  private final Effects effects;
  private long shownTick;

  public Picture(World world) {
    this.world = world;
    scenery = new SceneryPainter(world);
    enemies = new EnemyPainter(world);
    beams = new BeamPainter(world);
    ships = new ShipPainter(world);
    effects = new Effects(world);
  }

  /** Draws what was painted, with no graphics card. */
  public static BufferedImage develop(SpritePicture painted) {
    return painted.draw(Arena.WIDTH / 2, MIDDLE_Y, Arena.WIDTH, HEIGHT, PIXELS_PER_METRE);
  }

  /** Sets off the effects of the tick that has just run. */
  public void afterTick() {
    forgetOtherTimes(world.ticks() - 1);
    effects.afterTick();
    shownTick = world.ticks();
  }

  /** Returns how far the camera is shaken from its place. */
  public Vector2f shake() {
    return new Vector2f((float) Math.sin(2.1 * shownTick), (float) Math.cos(2.9 * shownTick))
        .mul(Math.min(0.5f, effects.shake()));
  }

  /**
   * Paints the arena.
   *
   * @param alpha how far to draw from the state before the last tick, 0, to the one after it, 1
   */
  public void paint(Easel easel, float alpha) {
    forgetOtherTimes(world.ticks());
    Stage stage = world.singleton(Stage.class);
    float behind = (1 - alpha) * Arena.DT;
    Frame frame =
        new Frame(easel, behind, (float) world.time() - behind, Palette.skyOf(stage.level()));
    Backdrop.paint(frame, stage);
    scenery.paint(frame);
    enemies.paintEnemies(frame);
    beams.paint(frame);
    effects.paintParticles(frame);
    ships.paintShips(frame, stage.outcome());
    enemies.paintHostileShots(frame);
    effects.paintFlash(frame);

    for (int side : new int[] {-1, 1}) {
      easel.add(
          Sprite.SQUARE,
          Arena.WIDTH / 2,
          side * (Arena.TOP + SURROUND / 2),
          3 * SURROUND,
          SURROUND,
          0,
          Colours.NIGHT);
      easel.add(
          Sprite.SQUARE,
          (Arena.WIDTH + side * (Arena.WIDTH + SURROUND)) / 2,
          0,
          SURROUND,
          2 * Arena.TOP,
          0,
          Colours.NIGHT);
    }
    ships.paintGauges(frame);
  }

  /** After a rewind or a retry, the sparks of the abandoned time go. */
  private void forgetOtherTimes(long tick) {
    if (tick != shownTick) {
      effects.clear();
      shownTick = tick;
    }
  }
}
