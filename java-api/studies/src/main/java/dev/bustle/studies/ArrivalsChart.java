package dev.bustle.studies;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** The mean time by which each share of the walkers had arrived, with its interval as a band. */
final class ArrivalsChart {
  private static final int MOST_NAMED = 24;
  private static final int LONGEST_NAME = 60;

  /** Okabe and Ito's colours, which colour-blind readers tell apart. */
  private static final int[] COLOURS = {
    0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x000000, 0xb8a800
  };

  private static final float[][] DASHES = {{1, 0}, {9, 5}, {2, 4}};

  private ArrivalsChart() {}

  static byte[] png(List<SettingSummary> settings) throws IOException {
    XYChart chart = new XYChart(1100, 620);
    chart.setTitle("Arrivals over time: means, with 95% confidence intervals");
    chart.setXAxisTitle("seconds");
    chart.setYAxisTitle("arrived, %");
    XYStyler style = chart.getStyler();
    Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 14);
    style.setXAxisMin(0.0).setYAxisMin(0.0).setYAxisMax(100.0);
    style.setAxisTickLabelsFont(font).setAxisTitleFont(font).setLegendFont(font);
    style.setPlotGridLinesColor(new Color(0xe4e4e4)).setPlotGridLinesStroke(new BasicStroke(1));
    style.setChartBackgroundColor(Color.WHITE).setLegendBorderColor(Color.WHITE);
    style.setLegendPosition(Styler.LegendPosition.OutsideE);
    style.setLegendVisible(settings.size() <= MOST_NAMED);
    for (int i = 0; i < settings.size(); i++) {
      add(chart, i, settings.get(i));
    }
    return BitmapEncoder.getBitmapBytes(chart, BitmapEncoder.BitmapFormat.PNG);
  }

  private static void add(XYChart chart, int index, SettingSummary setting) {
    List<Double> seconds = new ArrayList<>(List.of(0.0));
    List<Double> percents = new ArrayList<>(List.of(0.0));
    List<Double> bandSeconds = new ArrayList<>();
    List<Double> bandPercents = new ArrayList<>();
    for (int step = 0; step <= Measures.STEPS; step++) {
      Mean time = setting.arrivalCurve().get(step);
      // The mean of only the runs that got further would flatter the setting.
      if (time.runs() == 0 || time.runs() < setting.arrived().runs()) {
        break;
      }
      double percent = 100.0 * step / Measures.STEPS;
      seconds.add(time.value());
      percents.add(percent);
      if (time.runs() > 1) {
        // Each pair goes between the last two, so the outline runs up one side and down the other.
        bandSeconds.addAll(
            step, List.of(time.value() - time.margin(), time.value() + time.margin()));
        bandPercents.addAll(step, List.of(percent, percent));
      }
    }
    Color colour = new Color(COLOURS[index % COLOURS.length]);
    if (!bandSeconds.isEmpty()) {
      Color faint = new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), 50);
      XYSeries band = chart.addSeries("band " + index, bandSeconds, bandPercents);
      band.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.PolygonArea);
      band.setMarker(SeriesMarkers.NONE).setLineColor(faint).setLineWidth(0.1f);
      band.setFillColor(faint).setShowInLegend(false);
    }
    String label = Setting.label(setting.values());
    XYSeries curve = chart.addSeries("curve " + index, seconds, percents);
    curve.setLabel(
        label.length() > LONGEST_NAME ? label.substring(0, LONGEST_NAME) + "..." : label);
    float[] dashes = DASHES[index / COLOURS.length % DASHES.length];
    curve.setMarker(SeriesMarkers.NONE).setLineColor(colour);
    curve.setLineStyle(
        new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
  }
}
