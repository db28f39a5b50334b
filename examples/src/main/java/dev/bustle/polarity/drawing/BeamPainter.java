package dev.bustle.polarity.drawing;

import dev.bustle.ai.Motion;
import dev.bustle.entities.DynamicBuffer;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Query0;
import dev.bustle.entities.Query2;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Beam;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Scrap;
import dev.bustle.polarity.state.Segment;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Wave;
import dev.bustle.viewer.draw.Easel;
import dev.bustle.viewer.draw.Sprite;
import dev.bustle.viewer.gl.Colours;

/** Draws the beams with their scrap, and launched scrap. */
final class BeamPainter {
  private static final int KINKS = 48;

  private final World world;
  private final Query0 beams;
  private final Query2<Wave, Motion> waves;

  BeamPainter(World world) {
    this.world = world;
    beams = world.query().with(Beam.class);
    waves = world.query().read(Wave.class).read(Motion.class);
  }

  void paint(Frame frame) {
    for (Entity entity : beams.entities()) {
      Beam beam = world.get(entity, Beam.class);
      if (world.isAlive(beam.to())) {
        Motion from = frame.place(world.get(beam.from(), Motion.class));
        Motion to = frame.place(world.get(beam.to(), Motion.class));
        Segment line = new Segment(from.x(), from.y(), to.x(), to.y());
        DynamicBuffer<Scrap> scrap = world.buffer(entity, Scrap.class);
        if (beam.on()) {
          beam(frame, line, world.get(beam.from(), Ship.class).polarity(), Scrap.total(scrap));
        }
        scrap(frame, line, scrap.size());
      }
    }
    waves.forEach((wave, at) -> wave(frame, wave, frame.place(at)));
  }

  /** Two strands, one of each polarity, twist round a white line. It thins as it weakens. */
  private static void beam(Frame frame, Segment line, Polarity from, int scrap) {
    float slack = 1 - line.length() / Beam.RANGE;
    float width = (0.75f + 0.55f * slack) * (1 + Math.min(0.4f, scrap / 250f));
    float steady = slack < 0.12f ? 0.3f + 0.7f * frame.pulse(11) : 1;
    Easel easel = frame.easel();
    easel.ray(
        line.x0(),
        line.y0(),
        line.x1(),
        line.y1(),
        1.8f * width,
        Colours.fade(0xff9a90ff, 0.5f * steady));
    for (Polarity strand : Polarity.values()) {
      Motion last = line.at(0);
      for (int kink = 1; kink <= KINKS; kink++) {
        float share = (float) kink / KINKS;
        float swing =
            (float)
                (Math.sin(2.2 * share * line.length() - 14 * frame.time())
                    * Math.sqrt(Math.max(0, Math.sin(Math.PI * share))));
        Motion next = beside(line, share, (strand == from ? 0.3f : -0.3f) * width * swing);
        easel.ray(
            last.x(),
            last.y(),
            next.x(),
            next.y(),
            0.35f * width,
            Colours.fade(
                Palette.of(strand),
                steady * (strand == from ? 1.2f - 0.7f * share : 0.5f + 0.7f * share)));
        last = next;
      }
    }
    easel.ray(
        line.x0(),
        line.y0(),
        line.x1(),
        line.y1(),
        0.28f * width,
        Colours.fade(Colours.WHITE, 0.9f * steady));
  }

  private static void scrap(Frame frame, Segment line, int pieces) {
    for (int piece = 0; piece < pieces; piece++) {
      Motion at =
          beside(
              line,
              0.2f + 0.6f * spread(piece),
              0.5f * (float) Math.sin(4 * frame.time() + 2 * piece));
      frame.glow(at, 0.7f, Colours.WHITE, 0.25f * dimmed(pieces));
      frame.add(Hulls.SHARD, at, 0.65f, 3 * frame.time() + piece, Palette.STEEL);
    }
  }

  private static void wave(Frame frame, Wave wave, Motion at) {
    Segment front = wave.front(at);
    float angle = (float) Math.atan2(at.vy(), at.vx());
    float backX = -at.vx() / Wave.SPEED;
    float backY = -at.vy() / Wave.SPEED;
    Easel easel = frame.easel();
    easel.shine(
        Sprite.GLOW,
        at.x() + backX,
        at.y() + backY,
        8,
        1.8f * wave.length() + 1,
        angle,
        0xa0a890ff);
    easel.shine(Sprite.GLOW, at.x(), at.y(), 1.4f, 1.5f * wave.length() + 1, angle, Colours.WHITE);
    easel.ray(front.x0(), front.y0(), front.x1(), front.y1(), 0.6f, Colours.WHITE);
    for (int piece = 0; piece < wave.pieces(); piece++) {
      Motion place = front.at(spread(piece));
      easel.shine(
          Sprite.GLOW,
          place.x() + 1.6f * backX,
          place.y() + 1.6f * backY,
          5,
          0.6f,
          angle,
          Colours.fade(
              Palette.of(piece % 2 == 0 ? Polarity.AZURE : Polarity.AMBER), dimmed(wave.pieces())));
      frame.add(Hulls.SHARD, place, 0.8f, 14 * frame.time() + piece, Colours.WHITE);
    }
  }

  /**
   * The golden ratio leaves any number of pieces evenly spread, and moves none when one is added.
   */
  private static float spread(int piece) {
    return (0.5f + 0.618f * piece) % 1;
  }

  /** Lights add up, and those of a whole flock would be one white blot. */
  private static float dimmed(int pieces) {
    return Math.min(1, 8f / pieces);
  }

  private static Motion beside(Segment line, float share, float offset) {
    Motion at = line.at(share);
    float scale = offset / Math.max(0.01f, line.length());
    return at.moveTo(
        at.x() - scale * (line.y1() - line.y0()), at.y() + scale * (line.x1() - line.x0()), 0);
  }
}
