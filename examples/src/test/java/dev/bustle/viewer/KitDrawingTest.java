package dev.bustle.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.jobs.JobSystem;
import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.camera.FlatCamera;
import dev.bustle.viewer.draw.Light;
import dev.bustle.viewer.draw.Lines;
import dev.bustle.viewer.draw.Models;
import dev.bustle.viewer.draw.Particles;
import dev.bustle.viewer.draw.Shape;
import dev.bustle.viewer.draw.Sprites;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.gl.GpuBuffer;
import dev.bustle.viewer.gl.Pass;
import dev.bustle.viewer.gl.Target;
import dev.bustle.viewer.ui.Menu;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Draws with each part of the kit, and looks for the result where geometry puts it. */
class KitDrawingTest {
  private static final int RED = 0xffff0000;
  private static final int GREEN = 0xff00ff00;

  private final JobSystem jobs = JobSystem.create(1);

  @AfterEach
  void close() {
    jobs.close();
  }

  private record Still(Runnable drawing) implements Scene {
    @Override
    public Simulation simulation() {
      return null;
    }

    @Override
    public void draw(float alpha) {
      drawing.run();
    }

    @Override
    public String help() {
      return "";
    }

    @Override
    public boolean isGame() {
      return true;
    }
  }

  private Offscreen<Still> open(float scale, Function<Window, Runnable> drawing) {
    return new Offscreen<>(
        jobs,
        WindowSettings.offscreen("Test", 480, 320, scale),
        window -> new Still(drawing.apply(window)));
  }

  @ParameterizedTest
  @ValueSource(floats = {1, 2})
  void spritesAndLinesCoverTheirAreaAtAnyScale(float scale) {
    try (var window =
        open(
            scale,
            opened -> {
              FlatCamera view = new FlatCamera(opened, false);
              Sprites sprites = new Sprites();
              Lines lines = new Lines();
              lines.add(-10, -5, 0, 10, -5, 0, GREEN);
              return () -> {
                view.show(0, 0, 48, 32);
                sprites.bar(10, 10, 20, 10, 4, RED);
                sprites.draw(view.camera());
                lines.draw(view.camera(), 4, Pass.FLAT);
              };
            })) {
      assertThat(window.picture().getWidth()).isEqualTo(480 * (int) scale);
      assertThat(window.picture().getRGB(390 * (int) scale, 60 * (int) scale)).isEqualTo(RED);
      assertThat(window.count(Pixels.near(RED, 0))).isEqualTo((long) (100 * 40 * scale * scale));
      assertThat(window.count(Pixels.near(GREEN, 0))).isEqualTo((long) (200 * 4 * scale * scale));
    }
  }

  @Test
  void theNearerModelHidesTheFartherAndIsLitFromTheSun() {
    try (var window =
        open(
            1,
            opened -> {
              Camera camera = new Camera(opened);
              Models balls = new Models(new Shape().ball(new Vector3f(), 1, 12, Colours.WHITE));
              return () -> {
                camera.lookAt(new Vector3f(0, 0, 6), new Vector3f(), new Vector3f(0, 1, 0), 1, 20);
                balls.add(0, 0, 0, 1, 0, 0, 1, RED);
                balls.add(0, 0, -4, 0, 1, 0, 1, GREEN);
                balls.draw(camera, Light.daylight().from(new Vector3f(1, 0, 0)));
              };
            })) {
      Color towardsSun = new Color(window.picture().getRGB(290, 160));
      Color away = new Color(window.picture().getRGB(190, 160));
      assertThat(towardsSun.getRed()).isGreaterThan(away.getRed() + 50);
      assertThat(window.count(pixel -> (pixel & 0xff00ff) == 0 && pixel != 0)).isZero();
    }
  }

  @Test
  void particlesShineAndThenAreGone() {
    Particles particles = new Particles(true);
    try (var window =
        open(
            1,
            opened -> {
              FlatCamera view = new FlatCamera(opened, true);
              Sprites sprites = new Sprites();
              return () -> {
                view.show(0, 0, 48, 32);
                particles.addTo(sprites);
                sprites.draw(view.camera());
              };
            })) {
      BufferedImage empty = window.picture();
      particles.explode(new Vector3f(), 5, RED);
      particles.update(0.1f);
      assertThat(Pixels.differing(empty, window.frames(1, 0).picture())).isGreaterThan(3000);
      particles.update(1);
      assertThat(Pixels.differing(empty, window.frames(1, 0).picture())).isZero();
    }
  }

  @Test
  void aMenuObeysKeysGamepadsAndTheMouse() {
    List<String> done = new ArrayList<>(List.of("cube"));
    try (var window =
        open(
            1,
            opened ->
                new Menu(opened, "Maze")
                        .choice(
                            "Shape",
                            List.of("cube", "sphere", "ring"),
                            () -> done.get(0),
                            shape -> done.set(0, shape))
                        .item("Play", () -> done.add("play"))
                        .item("Quit", () -> done.add("quit"))
                    ::show)) {
      window.tap("Left").tap("Pad2 Down").tap("Pad1 A").move(240, 248).tap("MouseLeft");
      assertThat(done).containsExactly("ring", "play", "quit");
    }
  }

  @Test
  void aGraphicsCardsTargetSmoothsEdges() {
    try (var window = open(1, opened -> () -> {})) {
      FlatCamera view = new FlatCamera(window.window(), false);
      view.show(0, 0, 48, 32);
      Sprites sprites = new Sprites();
      for (int samples : List.of(0, 4)) {
        Target target = new Target(samples);
        target.begin(480, 320, GREEN);
        sprites.bar(-10, -3, 10, 4, 5, RED);
        sprites.draw(view.camera());
        long mixed = Pixels.count(target.read(), pixel -> pixel != 0xff0000 && pixel != 0x00ff00);
        assertThat(mixed > 100).isEqualTo(samples > 0);
      }
    }
  }

  @Test
  void aControlIsReboundThroughItsPanel() {
    try (var window = open(1, opened -> () -> {})) {
      window.tap("F1").frames(2, 0).click("Freeze").tap("Escape").click("Freeze").tap("K").tap("P");
      assertThat(window.window().playback().isPaused()).isFalse();
      assertThat(window.tap("K").window().playback().isPaused()).isTrue();
    }
  }

  @Test
  void misusingAWindowThrows() {
    var window = open(1, opened -> () -> {});
    try (window) {
      assertThatThrownBy(() -> open(1, opened -> () -> {})).hasMessageContaining("one window");
      assertThatThrownBy(() -> CompletableFuture.runAsync(window::picture).join())
          .hasMessageContaining("thread");
    }
    window.close();
    assertThatThrownBy(() -> window.frames(1, 0)).hasMessageContaining("open");
  }

  @Test
  void aHeapBufferIsRefusedAndNotRead() {
    try (var window = open(1, opened -> () -> {})) {
      assertThatThrownBy(() -> new GpuBuffer().upload(FloatBuffer.allocate(9)))
          .hasMessageContaining("direct");
      window.window().notices().fail("%s%n%s ## as typed");
      assertThat(window.frames(2, 0).count(Pixels.near(Colours.FAULT, 40))).isPositive();
    }
  }
}
