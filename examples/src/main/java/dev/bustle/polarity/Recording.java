package dev.bustle.polarity;

import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Level;
import dev.bustle.support.InputFile;
import dev.bustle.support.StoredFormat;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** Every move since a game began, with the hash that they led to. */
public final class Recording {
  /** A day of play. */
  public static final int MAX_TICKS = 24 * 60 * 60 * Arena.TICKS_PER_SECOND;

  private static final StoredFormat FORMAT =
      new StoredFormat("POLARITY", 1, "a recording of Polarity");
  private static final int MAX_MEGABYTES = 64;
  private static final int HELM_BITS = 24;
  private static final int RETRY = 255;

  private final Level level;
  private final long seed;
  private long[] moves = new long[1024];
  private int ticks;
  private long hash;

  /** Starts an empty one, of a game that has just begun. */
  Recording(Level level, long seed) {
    this.level = level;
    this.seed = seed;
  }

  /** An exception's message has the file's name, the problem and its remedy. */
  public static Recording load(Path file) throws IOException {
    try {
      return FORMAT.unpack(InputFile.bytes(file, MAX_MEGABYTES), (in, version) -> read(in));
    } catch (IOException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  private static Recording read(DataInputStream in) throws IOException {
    Level level =
        Level.named(in.readUTF()).orElseThrow(() -> StoredFormat.damaged("it names no level"));
    Recording recording = new Recording(level, in.readLong());
    long hash = in.readLong();
    int ticks = in.readInt();
    if (ticks < 0 || ticks > MAX_TICKS) {
      throw StoredFormat.damaged(
          "it has %s ticks, and the limit is %s".formatted(ticks, MAX_TICKS));
    }
    for (int tick = 0; tick < ticks; tick++) {
      long bits = in.readLong();
      Move move = unpack(bits);
      if (pack(move) != bits) {
        throw StoredFormat.damaged("tick " + tick + " holds no move");
      }
      recording.put(tick, move);
    }
    recording.end(ticks, hash);
    return recording;
  }

  public byte[] toBytes() {
    return FORMAT.pack(
        out -> {
          out.writeUTF(level.id());
          out.writeLong(seed);
          out.writeLong(hash);
          out.writeInt(ticks);
          for (int tick = 0; tick < ticks; tick++) {
            out.writeLong(moves[tick]);
          }
        });
  }

  /** Returns the level that it starts in. */
  public Level level() {
    return level;
  }

  public long seed() {
    return seed;
  }

  public int ticks() {
    return ticks;
  }

  public long hash() {
    return hash;
  }

  Move get(int tick) {
    return unpack(moves[tick]);
  }

  /** After a rewind, this replaces what was played before. */
  void put(int tick, Move move) {
    if (tick >= moves.length) {
      moves = Arrays.copyOf(moves, 2 * tick);
    }
    moves[tick] = pack(move);
  }

  void end(int lastTicks, long lastHash) {
    ticks = lastTicks;
    hash = lastHash;
  }

  private static long pack(Move move) {
    long order = move.begin() != null ? move.begin().number() : move.retry() ? RETRY : 0;
    return move.first().bits()
        | (long) move.second().bits() << HELM_BITS
        | order << (2 * HELM_BITS);
  }

  private static Move unpack(long bits) {
    long order = bits >>> (2 * HELM_BITS);
    Level begin = Level.numbered((int) order).orElse(null);
    return new Move(
        Helm.fromBits((int) bits),
        Helm.fromBits((int) (bits >>> HELM_BITS)),
        order == RETRY,
        begin);
  }
}
