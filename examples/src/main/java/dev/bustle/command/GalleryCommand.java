package dev.bustle.command;

import static java.util.Objects.requireNonNull;

import dev.bustle.ai.Axes;
import dev.bustle.ai.Flock;
import dev.bustle.backend.Backend;
import dev.bustle.entities.World;
import dev.bustle.flock.FlockScene;
import dev.bustle.flock.Murmuration;
import dev.bustle.jobs.JobSystem;
import dev.bustle.maze.MazeGame;
import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeSettings;
import dev.bustle.mazes.MazeShape;
import dev.bustle.polarity.Game;
import dev.bustle.polarity.Session;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Level;
import dev.bustle.polarity.window.PolarityScene;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandScene;
import dev.bustle.scenarios.Scenario;
import dev.bustle.scenarios.ScenarioRun;
import dev.bustle.support.OutputFile;
import dev.bustle.turret.TurretGame;
import dev.bustle.viewer.NoWindowException;
import dev.bustle.viewer.Scene;
import dev.bustle.viewer.Viewer;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.WindowSettings;
import dev.bustle.viewer.crowd.CrowdScene;
import dev.bustle.viewer.input.Event;
import dev.bustle.viewer.sand.SandSession;
import dev.bustle.viewer.sand.Sandbox;
import dev.bustle.viewer.turret.TurretScene;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "gallery", hidden = true, description = "Draw the README's pictures through EGL.")
final class GalleryCommand implements Callable<Integer> {
  private static final int WIDTH = 1120;
  private static final int HEIGHT = 700;
  private static final int SAVED_WIDTH = 640;

  @Parameters(paramLabel = "FOLDER")
  Path folder = Path.of("");

  @Override
  public Integer call() throws IOException {
    Files.createDirectories(folder);
    try (JobSystem jobs = JobSystem.create()) {
      crowds(jobs);
      sand(jobs);
      turret(jobs);
      flock(jobs);
      maze(jobs);
      polarity(jobs);
    } catch (NoWindowException e) {
      throw new Refusal("the gallery needs OpenGL through EGL: " + e.getMessage());
    }
    return 0;
  }

  private void crowds(JobSystem jobs) throws IOException, NoWindowException {
    ScenarioRun run = Scenario.town(10_000).start(jobs, 0);
    IntStream.range(0, 900).forEach(tick -> run.step());

    draw("Crowd", jobs, window -> seenFrom(new CrowdScene(window, run), 42, 0.55f), 0, "F2", "F3");
    draw(
        "Density",
        jobs,
        window -> seenFrom(new CrowdScene(window, run), 210, 1),
        0,
        "F2",
        "F3",
        "5");
  }

  private static Scene seenFrom(CrowdScene scene, float distance, float pitch) {
    scene.camera().place(scene.camera().focus(), distance, 0.6f, pitch);
    return scene;
  }

  private void sand(JobSystem jobs) throws IOException, NoWindowException {
    SandGrid grid = SandScene.volcano(Mods.defaultPack(), 448, 280).start(jobs);
    IntStream.range(0, 300).forEach(tick -> grid.step());
    SandSession session = new SandSession(jobs, grid, List.of(), grid.materials());
    draw("Sand", jobs, window -> new Sandbox(window, session), 0, "F2", "F3");
  }

  private void turret(JobSystem jobs) throws IOException, NoWindowException {
    try (World world = World.create(jobs)) {
      TurretGame game = new TurretGame(world, 1000, 0);
      while (world.ticks() < 300 || world.query().with(TurretGame.Blast.class).count() < 2) {
        world.update(TurretGame.DT);
      }
      draw("Turret", jobs, window -> new TurretScene(window, world, game), 1, "F2", "F3");
    }
  }

  private void flock(JobSystem jobs) throws IOException, NoWindowException {
    Flock flock = Murmuration.start(jobs, 10_000, Axes.XYZ, 0, Backend.auto());
    draw("Flock", jobs, window -> played(new FlockScene(window, flock), 500), 0, "F2", "F3");
  }

  private void maze(JobSystem jobs) throws IOException, NoWindowException {
    MazeSettings settings = MazeSettings.defaults().withShape(MazeShape.SPHERE);
    Maze maze = Maze.generate(jobs, settings);
    draw(
        "Maze",
        jobs,
        window -> new MazeGame(window, jobs, maze, settings, MazeGame.Opening.WATCH),
        26);
  }

  private void polarity(JobSystem jobs) throws IOException, NoWindowException {
    try (World world = World.create(jobs)) {
      Session session = Session.live(new Game(world, 0, Backend.auto()), Level.BOSS);
      session.seatBot(0, true);
      session.seatBot(1, true);
      while (world.ticks() < 2060) {
        session.step(Helm.IDLE, Helm.IDLE);
      }
      draw("Polarity", jobs, window -> played(new PolarityScene(window, session, false), 30), 0);
    }
  }

  private static Scene played(Scene scene, int ticks) {
    IntStream.range(0, ticks).forEach(tick -> requireNonNull(scene.simulation()).step());
    return scene;
  }

  /** Taps some keys, plays some frames of a quarter second, and saves the last frame. */
  private void draw(
      String name, JobSystem jobs, Function<Window, Scene> scene, int frames, String... keys)
      throws IOException, NoWindowException {
    try (Viewer viewer =
        Viewer.open(WindowSettings.offscreen(name, WIDTH, HEIGHT, 1.5f), jobs, scene)) {
      for (String key : keys) {
        viewer.window().input().post(new Event.Control(key, 1));
        viewer.window().input().post(new Event.Control(key, 0));
      }
      viewer.frame(0);
      IntStream.range(0, frames).forEach(frame -> viewer.frame(0.25f));
      viewer.frame(0);
      save(viewer.screenshot(), folder.resolve(name.toLowerCase(Locale.ROOT) + ".jpg"));
    }
  }

  private static void save(BufferedImage frame, Path file) throws IOException {
    BufferedImage small =
        new BufferedImage(SAVED_WIDTH, SAVED_WIDTH * HEIGHT / WIDTH, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = small.createGraphics();
    pen.drawImage(frame.getScaledInstance(SAVED_WIDTH, -1, Image.SCALE_AREA_AVERAGING), 0, 0, null);
    pen.dispose();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpg").next();
    ImageWriteParam quality = writer.getDefaultWriteParam();
    quality.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    quality.setCompressionQuality(0.9f);
    try (OutputFile out = new OutputFile(file)) {
      try (var stream = ImageIO.createImageOutputStream(out)) {
        writer.setOutput(stream);
        writer.write(null, new IIOImage(small, null, null), quality);
      }
      out.save();
    }
  }
}
