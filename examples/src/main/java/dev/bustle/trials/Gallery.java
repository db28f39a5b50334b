package dev.bustle.trials;

import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Waypoints;
import dev.bustle.trials.Laboratory.Reading;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Draws the pictures of the crowd manual, and prints the figures that go with them. */
public final class Gallery {
  private final Path folder;

  private Gallery(Path folder) {
    this.folder = folder;
  }

  /** Writes a PNG for each scene into a folder. */
  public static void drawInto(Path folder) throws IOException {
    Gallery gallery = new Gallery(Files.createDirectories(folder));
    CrowdSettings usual = CrowdSettings.defaults();
    try (JobSystem jobs = JobSystem.create(1)) {
      Scenes scenes = new Scenes(jobs, usual);
      gallery.draw("circle", scenes.circle(), 35);
      gallery.draw("corridor", scenes.corridor(), 15);
      gallery.draw("crossing", scenes.crossing(), 20);
      gallery.draw("door", scenes.door(), 120);
      gallery.draw("rally", scenes.rally(), 100);
      gallery.draw("bend", scenes.bend(), 36);
      gallery.draw(
          "bend-corners", new Scenes(jobs, usual.withWaypoints(Waypoints.CORNERS)).bend(), 36);
      gallery.draw("two-doors", scenes.twoDoors(), 35);
      gallery.draw(
          "two-doors-congestion", new Scenes(jobs, usual.withCongestion(true)).twoDoors(), 35);
      gallery.plot(new Laboratory(jobs, 0));
    }
  }

  private void draw(String name, Trial trial, double moment) throws IOException {
    save(name, Sketch.of(trial, moment));
    System.out.printf(
        "%s: 95%% in %.0f s, all in %.0f s, worst overlap %.0f%%%n",
        name,
        trial.arrivals.get(trial.agents() * 95 / 100 - 1).time(),
        trial.crowd.time(),
        100 * trial.worstOverlap());
  }

  private void plot(Laboratory laboratory) throws IOException {
    XYChart chart =
        new XYChartBuilder()
            .width(640)
            .height(400)
            .theme(Styler.ChartTheme.Matlab)
            .xAxisTitle("People per m²")
            .yAxisTitle("Speed, m/s")
            .build();
    chart.getStyler().setYAxisMin(0.0).setXAxisMin(0.0).setErrorBarsColorSeriesColor(true);
    chart.getStyler().setLegendPosition(Styler.LegendPosition.InsideSW);
    List<Reading> simulated =
        IntStream.rangeClosed(1, 14).mapToObj(i -> laboratory.corridor(i / 4.0)).toList();
    addSeries(chart, "The pedestrian preset", simulated, 0)
        .setMarker(SeriesMarkers.NONE)
        .setLineColor(new Color(0x1971c2));
    XYSeries measured = addSeries(chart, "Measured at Jülich, ± 0.2 m/s", Laboratory.MEASURED, 0.2);
    measured.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
    measured.setMarker(SeriesMarkers.CIRCLE).setMarkerColor(Color.BLACK).setLineColor(Color.BLACK);
    save("pedestrians", BitmapEncoder.getBufferedImage(chart));
    for (Reading real : Laboratory.MEASURED) {
      Reading ours = laboratory.corridor(real.density());
      System.out.printf("%.2f per m²: %.2f m/s%n", ours.density(), ours.speed());
    }
    System.out.printf("gate: %.2f a second%n", laboratory.gateFlow());
  }

  private static XYSeries addSeries(
      XYChart chart, String name, List<Reading> readings, double error) {
    return chart.addSeries(
        name,
        readings.stream().mapToDouble(Reading::density).toArray(),
        readings.stream().mapToDouble(Reading::speed).toArray(),
        error == 0 ? null : readings.stream().mapToDouble(reading -> error).toArray());
  }

  private void save(String name, BufferedImage image) throws IOException {
    ImageIO.write(image, "png", folder.resolve(name + ".png").toFile());
  }
}
