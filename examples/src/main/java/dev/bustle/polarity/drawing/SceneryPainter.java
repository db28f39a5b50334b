package dev.bustle.polarity.drawing;

import dev.bustle.ai.Motion;
import dev.bustle.entities.ComponentLookup;
import dev.bustle.entities.Query1;
import dev.bustle.entities.Query2;
import dev.bustle.entities.Query3;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Beacon;
import dev.bustle.polarity.state.Block;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Core;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Segment;
import dev.bustle.polarity.state.Socket;
import dev.bustle.polarity.state.Tags;
import dev.bustle.support.Hashes;
import dev.bustle.viewer.draw.Easel;
import dev.bustle.viewer.draw.Sprite;
import dev.bustle.viewer.gl.Colours;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws walls and rocks, gates with their cores and sockets, and beacons. */
final class SceneryPainter {
  private static final float TILE = 2;

  private final Query3<Block, Motion, Tags.@Nullable Gate> blocks;
  private final Query2<Socket, Motion> sockets;
  private final Query3<Core, Motion, ComponentLookup<Motion>> cores;
  private final Query2<Beacon, Motion> beacons;
  private final Query1<Motion> gates;

  SceneryPainter(World world) {
    blocks = world.query().read(Block.class).read(Motion.class).optional(Tags.Gate.class);
    sockets = world.query().read(Socket.class).read(Motion.class);
    cores = world.query().read(Core.class).read(Motion.class).lookup(Motion.class);
    beacons = world.query().read(Beacon.class).read(Motion.class);
    gates = world.query().with(Tags.Gate.class).read(Motion.class);
  }

  void paint(Frame frame) {
    beacons.forEach((beacon, at) -> beacon(frame, beacon, frame.place(at)));
    List<Motion> shut = new ArrayList<>();
    gates.forEach(at -> shut.add(frame.place(at)));
    shut.forEach(at -> gate(frame, at));
    sockets.forEach((socket, at) -> socket(frame, socket, frame.place(at), shut));
    blocks.forEach(
        (block, at, gate) -> {
          if (block.round()) {
            frame.glow(frame.place(at), 2 * block.halfWidth(), frame.sky().planet(), 0.6f);
            frame.add(
                Terrain.ROCK,
                frame.place(at),
                2.12f * block.halfWidth(),
                0.6f * (float) Math.sin(7 * at.y()),
                frame.sky().stone());
          } else if (gate == null) {
            wall(frame, block, frame.place(at));
          }
        });
    cores.forEach(
        (core, at, places) -> {
          if (!core.seated() && places.has(core.socket())) {
            trail(frame, core.polarity(), frame.place(at), frame.place(places.get(core.socket())));
          }
          core(frame, core, frame.place(at));
        });
  }

  private static void wall(Frame frame, Block block, Motion at) {
    Easel easel = frame.easel();
    int columns = Math.max(1, Math.round(2 * block.halfWidth() / TILE));
    float width = 2 * block.halfWidth() / columns;
    float outwards = Math.signum(at.y());
    float left = at.x() - block.halfWidth();
    float right = at.x() + block.halfWidth();
    float face = at.y() - outwards * block.halfHeight();
    for (int column = 0; column < columns; column++) {
      float x = left + (column + 0.5f) * width;
      for (int row = 0; outwards * face + row * TILE < Arena.TOP + 1; row++) {
        Sprite tile = Hashes.fraction(columns, column, row) < 0.3 ? Terrain.VENT : Terrain.PANEL;
        easel.add(
            tile,
            x,
            face + outwards * (row + 0.5f) * TILE,
            width,
            TILE,
            0,
            Colours.mix(frame.sky().stone(), frame.sky().space(), 0.1f * row));
      }
      float blink = 0.5f + 0.5f * (float) Math.sin(3 * frame.time() + column);
      easel.glow(
          x,
          face + outwards * 0.3f,
          0.35f,
          Colours.fade(frame.sky().planet(), 0.3f + 0.7f * blink));
    }
    float far = outwards * (Arena.TOP + 1);
    float[] outline = {left, far, left, face, right, face, right, far};
    for (int i = 0; i < 6; i += 2) {
      easel.ray(
          outline[i],
          outline[i + 1],
          outline[i + 2],
          outline[i + 3],
          0.8f,
          Colours.fade(frame.sky().planet(), 0.4f));
      easel.bar(
          outline[i], outline[i + 1], outline[i + 2], outline[i + 3], 0.08f, frame.sky().stone());
      easel.glow(outline[i], outline[i + 1], 0.7f, frame.sky().planet());
    }
  }

  private static void gate(Frame frame, Motion at) {
    Easel easel = frame.easel();
    easel.ray(
        at.x(),
        -Arena.TOP,
        at.x(),
        Arena.TOP,
        4,
        Colours.fade(Palette.GATE, 0.35f + 0.15f * frame.pulse(1.5f)));
    for (float side : new float[] {-0.45f, 0.45f}) {
      easel.ray(at.x() + side, -Arena.TOP, at.x() + side, Arena.TOP, 0.3f, 0xfff4d0ff);
    }
    for (int rung = -13; rung < 13; rung++) {
      float y = 0.8f * (rung + 2 * frame.time() % 1);
      easel.ray(at.x() - 0.45f, y, at.x() + 0.45f, y + 0.5f, 0.25f, Palette.GATE);
    }
  }

  private static void socket(Frame frame, Socket socket, Motion at, List<Motion> gates) {
    int colour = Palette.of(socket.polarity());
    for (Motion gate : gates) {
      if (!socket.filled()) {
        frame
            .easel()
            .ray(
                at.x() + 1.2f,
                at.y(),
                gate.x(),
                at.y(),
                0.3f + 0.2f * frame.pulse(1.5f),
                Palette.GATE);
      }
    }
    frame.add(
        Hulls.of(Breed.BOSS),
        at,
        3,
        socket.filled() ? frame.time() : 0,
        Colours.mix(frame.sky().stone(), 0xff000000, 0.35f));
    frame.add(
        Marks.solid(socket.polarity()),
        at,
        socket.polarity() == Polarity.AZURE ? 1.6f : 2,
        0,
        0xff05050a);
    frame.shine(
        Marks.frame(socket.polarity()),
        at,
        2.2f,
        0,
        Colours.fade(colour, socket.filled() ? 1 : 0.5f + 0.5f * frame.pulse(1)));
  }

  /** Dots that run from a core to its socket say what to do with it. */
  private static void trail(Frame frame, Polarity polarity, Motion core, Motion socket) {
    Segment way = new Segment(core.x(), core.y(), socket.x(), socket.y());
    for (int dot = 1; dot < way.length() - 2; dot++) {
      frame.shine(
          Sprite.GLOW,
          way.at((dot + 1.5f * frame.time() % 1) / way.length()),
          0.35f,
          0,
          Colours.fade(Palette.of(polarity), 0.55f));
    }
  }

  private static void core(Frame frame, Core core, Motion at) {
    Polarity polarity = core.polarity();
    frame.glow(at, 2.2f + 0.4f * frame.pulse(1), Palette.of(polarity), 0.55f);
    // Its steel housing matches its socket, and tells it from a shot.
    frame.add(Hulls.of(Breed.BOSS), at, 2.9f * Core.RADIUS, frame.time(), Colours.WHITE);
    for (int i = 0; i < 2 && !core.seated(); i++) {
      frame
          .easel()
          .shine(
              Sprite.RING,
              at.x(),
              at.y(),
              2.9f,
              1.3f,
              (i * 2 - 1) * 1.3f * frame.time() + i,
              Palette.pale(polarity, 0.5f));
    }
    Marks.gem(frame.easel(), polarity, at.x(), at.y(), 1.25f * Core.RADIUS);
  }

  private static void beacon(Frame frame, Beacon beacon, Motion at) {
    Easel easel = frame.easel();
    if (beacon.last()) {
      easel.shine(Sprite.GLOW, at.x(), 0, 10, 24, 0, Colours.fade(Palette.MENDING, 0.45f));
      for (int ring = 0; ring < 5; ring++) {
        float depth = (ring + frame.time() % 1) / 5;
        easel.shine(
            Sprite.RING,
            at.x() + 2 * depth,
            0,
            5 * (1 - 0.8f * depth),
            16 * (1 - 0.8f * depth),
            0,
            Colours.fade(
                Colours.mix(Palette.MENDING, Colours.WHITE, depth),
                (float) Math.sin(Math.PI * depth)));
      }
      return;
    }
    int colour =
        Colours.fade(Palette.MENDING, beacon.passed() ? 0.25f : 0.6f + 0.3f * frame.pulse(2));
    easel.ray(at.x(), -Arena.TOP, at.x(), Arena.TOP, 2.4f, Colours.fade(colour, 0.35f));
    for (int y = -8; y <= 8; y += 2) {
      easel.ray(at.x() - 0.3f, y, at.x() + 0.3f, y, 0.35f, colour);
      easel.ray(at.x(), y - 0.3f, at.x(), y + 0.3f, 0.35f, colour);
    }
  }
}
