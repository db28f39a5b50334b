package dev.bustle.scenarios;

import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.Vec3;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Writes PedPy's text. Digits are put by hand, since a run has rows by the hundred million. */
final class TrajectoryRecorder implements Recorder {
  private static final int DECIMALS = 4;
  private static final double UNITS_PER_METRE = 10_000;
  private static final int LONGEST_ROW = 128;

  private final ScenarioRun run;
  private final Crowd crowd;
  private final Vec3 origin;
  private final int every;
  private final long firstTick;
  private final OutputFile file;
  private final Positions positions = new Positions();
  private final byte[] text = new byte[1 << 16];
  private int length;
  private long frame;

  TrajectoryRecorder(ScenarioRun run, Path path, int every) throws IOException {
    this.run = run;
    this.crowd = run.crowd();
    this.origin = run.scenario().mesh().origin();
    this.every = every;
    firstTick = crowd.ticks();
    file = new OutputFile(path);
    BigDecimal frameRate = BigDecimal.valueOf(run.scenario().tickRate() / every);
    byte[] header =
        """
        # Bustle trajectories, version 1
        # framerate: %s
        # id frame x/m y/m z/m
        """
            .formatted(frameRate.stripTrailingZeros().toPlainString())
            .getBytes(StandardCharsets.US_ASCII);
    file.write(header);
    record();
  }

  @Override
  public void record() throws IOException {
    file.requireOpen();
    long due = firstTick + frame * every;
    if (crowd.ticks() > due) {
      throw new IllegalStateException(
          "The frame of tick " + due + " was missed. Call record() after every tick.");
    }
    if (crowd.ticks() == due) {
      writeFrame();
      frame++;
    }
  }

  private void writeFrame() throws IOException {
    positions.read(crowd);
    for (int i = 0; i < positions.size(); i++) {
      if (length > text.length - LONGEST_ROW) {
        flush();
      }
      put(run.numberAt(positions.index(i), positions.userId(i)), 0, ' ');
      put(frame, 0, ' ');
      putMetres(origin.x() + positions.x(i), ' ');
      putMetres(origin.z() + positions.z(i), ' ');
      putMetres(origin.y() + positions.y(i), '\n');
    }
  }

  private void putMetres(double metres, char end) {
    long units = Math.round(metres * UNITS_PER_METRE);
    if (units < 0) {
      text[length++] = '-';
    }
    put(Math.abs(units), DECIMALS, end);
  }

  private void put(long number, int decimals, char end) {
    int digits = 1;
    for (long rest = number / 10; rest > 0; rest /= 10) {
      digits++;
    }
    digits = Math.max(digits, decimals + 1);
    length += decimals > 0 ? digits + 1 : digits;
    int at = length;
    for (int i = 1; i <= digits; i++, number /= 10) {
      text[--at] = (byte) ('0' + number % 10);
      if (i == decimals) {
        text[--at] = '.';
      }
    }
    text[length++] = (byte) end;
  }

  private void flush() throws IOException {
    file.write(text, 0, length);
    length = 0;
  }

  @Override
  public void save() throws IOException {
    flush();
    file.save();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
