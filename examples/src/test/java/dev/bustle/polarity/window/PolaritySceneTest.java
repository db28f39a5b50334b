package dev.bustle.polarity.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.ai.Motion;
import dev.bustle.backend.Backend;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import dev.bustle.polarity.Game;
import dev.bustle.polarity.Recording;
import dev.bustle.polarity.Session;
import dev.bustle.polarity.drawing.Palette;
import dev.bustle.polarity.drawing.Picture;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Level;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.viewer.Offscreen;
import dev.bustle.viewer.Pixels;
import dev.bustle.viewer.draw.SpritePicture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class PolaritySceneTest {
  private static final float TICK = 1 / 60f;

  @TempDir Path folder;

  private final JobSystem jobs = JobSystem.create(1);
  private final World world = World.create(jobs);
  private final Game game = new Game(world, 3, Backend.java());
  private final Session session = Session.live(game, Level.PATROLS);

  @AfterEach
  void close() {
    world.close();
    jobs.close();
  }

  private Offscreen<PolarityScene> open(boolean atMenu) {
    return new Offscreen<>(jobs, 320, 192, window -> new PolarityScene(window, session, atMenu));
  }

  private Motion at(int seat) {
    return world.get(game.stage().ship(seat), Motion.class);
  }

  @Test
  void eachShipHasItsKeysAndItsGamepad() {
    try (var window = open(false)) {
      window.hold("D").hold("Pad2 LeftY+").frames(1, 10 * TICK).release("D").release("Pad2 LeftY+");
      assertThat(at(0).x()).isGreaterThan(7.5f);
      assertThat(at(1).y()).isLessThan(-4);
      assertThat(List.of(at(0).y(), at(1).x())).containsExactly(2.5f, 6f);

      window.tap("L").tap("Pad1 B").tap("K");
      assertThat(List.of(game.ship(0).polarity(), game.ship(1).polarity()))
          .containsExactly(Polarity.AMBER, Polarity.AZURE);
      assertThat(List.of(game.ship(0).heat(), game.ship(1).heat())).containsExactly(0, 4);
    }
  }

  @Test
  void aGameThroughMenusPauseRewindDeathAndRetryReplaysToItsHash() throws IOException {
    session.record();
    try (var window = open(true)) {
      assertThat(window.scene().simulation()).isNull();
      window.tap("Up").tap("Up").tap("Enter");
      assertThat(List.of(session.isBot(0), session.isBot(1))).containsExactly(false, true);
      window.tap("Up").tap("Up").tap("Pad1 A").frames(1, TICK);
      assertThat(game.stage().level()).isEqualTo(Level.FINALE);
      assertThat(game.ship(0).heat()).as("the menu's press fired no shot").isZero();

      window.hold("Up").frames(6, 0.25f).release("Up");
      assertThat(at(0).y()).as("alone, a player has both sets of keys").isGreaterThan(8);
      window.tap("Escape");
      long paused = game.hash();
      window.tap("E").frames(2, 0.25f);
      assertThat(game.hash()).isEqualTo(paused);
      window.tap("Down").tap("Down").tap("Enter").tap("Escape").frames(1, 0.25f);
      assertThat(game.ship(0).polarity()).isEqualTo(Polarity.AZURE);
      long beforeRewind = game.ticks();
      window.tap("Backspace");
      assertThat(game.ticks()).isLessThan(beforeRewind);

      while (game.stage().afterEnd() < 100) {
        assertThat(game.ticks()).isLessThan(20_000);
        window.scene().simulation().step();
      }
      assertThat(game.stage().outcome()).isEqualTo(Outcome.LOST);
      window.tap("Enter").frames(2, 0.25f);
      assertThat(game.stage().outcome()).isEqualTo(Outcome.RUNNING);
      window.tap("Pad1 Start").tap("Up").tap("Enter");
      assertThat(window.scene().simulation()).isNull();
    }

    Recording recording =
        Recording.load(Files.write(folder.resolve("game.rec"), session.recording().toBytes()));
    try (World other = World.create(jobs)) {
      Session replay =
          Session.replaying(new Game(other, recording.seed(), Backend.auto()), recording);
      IntStream.range(0, recording.ticks()).forEach(tick -> replay.step(Helm.IDLE, Helm.IDLE));
      assertThat(replay.game().hash()).isEqualTo(game.hash());
    }
  }

  @Test
  void playShowsTheArenaAndTheHealthAndNothingElse() {
    game.ship(0).health(50);
    game.ship(1).heat(100);
    try (var window = open(false)) {
      SpritePicture alone = new SpritePicture();
      new Picture(world).paint(alone, 0);
      BufferedImage expected = alone.draw(Arena.WIDTH / 2, Picture.MIDDLE_Y, 32, 19.2f, 10);
      BufferedImage shown = window.picture();
      long unlike =
          IntStream.range(0, 320 * 192)
              .filter(
                  i ->
                      !Pixels.near(expected.getRGB(i % 320, i / 320), 40)
                          .test(shown.getRGB(i % 320, i / 320)))
              .count();
      assertThat(unlike).as("pixels that the scene alone does not explain").isLessThan(200);

      BufferedImage gauges = shown.getSubimage(0, 0, 320, 11);
      long azure = Pixels.count(gauges, Pixels.near(Palette.of(Polarity.AZURE), 8));
      long amber = Pixels.count(gauges, Pixels.near(Palette.of(Polarity.AMBER), 8));
      assertThat((double) azure / amber).isCloseTo(0.5, within(0.1));
    }
  }
}
