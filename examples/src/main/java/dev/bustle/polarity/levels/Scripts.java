package dev.bustle.polarity.levels;

import static dev.bustle.polarity.state.Breed.GUNSHIP;
import static dev.bustle.polarity.state.Breed.HORNET;
import static dev.bustle.polarity.state.Breed.LANCER;
import static dev.bustle.polarity.state.Breed.RAIDER;
import static dev.bustle.polarity.state.Breed.SENTRY;
import static dev.bustle.polarity.state.Breed.WASP;
import static dev.bustle.polarity.state.Polarity.AMBER;
import static dev.bustle.polarity.state.Polarity.AZURE;
import static dev.bustle.polarity.state.Route.CLIMB;
import static dev.bustle.polarity.state.Route.DIVE;
import static dev.bustle.polarity.state.Route.HOOK_DOWN;
import static dev.bustle.polarity.state.Route.HOOK_UP;
import static dev.bustle.polarity.state.Route.LINE;
import static dev.bustle.polarity.state.Route.ORBIT;
import static dev.bustle.polarity.state.Route.ROAM;
import static dev.bustle.polarity.state.Route.WAVE;

import dev.bustle.polarity.state.Level;

/** The nine levels. Each shows a new enemy alone, then in company, then among scenery. */
final class Scripts {
  private Scripts() {}

  static Script of(Level level) {
    Script script = new Script();
    switch (level) {
      case PATROLS -> patrols(script);
      case FUZZY_1 -> wasps(script);
      case FUZZY_2 -> hornets(script);
      case MACHINE_1 -> lancers(script);
      case MACHINE_2 -> gunships(script);
      case MACHINE_3 -> raiders(script);
      case FLOCK -> flocks(script);
      case BOSS -> boss(script);
      case FINALE -> finale(script);
    }
    return script.end();
  }

  private static void patrols(Script s) {
    // The first file flies straight into the beam that the ships start with.
    s.on(-16).floor(22, 1.5f).on(6).ceiling(12, 1.5f).on(16).drones(4, AMBER, LINE, 0).on(18);
    s.drones(4, AZURE, WAVE, 3)
        .rock(-6, 1.3f)
        .on(14)
        .drones(4, AMBER, WAVE, -3)
        .rock(6.2f, 1)
        .on(16);
    s.drones(5, AZURE, HOOK_DOWN, 4)
        .on(14)
        .one(SENTRY, AMBER, 0)
        .floor(20, 1.5f)
        .on(4)
        .checkpoint();
    s.gate(AMBER);
    s.tunnel(26, 1.5f).drones(5, AMBER, DIVE, 5).on(11).drones(5, AZURE, CLIMB, -5).on(15);
    s.floor(4, 6).on(12).ceiling(4, 6).on(8).checkpoint();
    s.drones(8, AZURE, ORBIT, 0)
        .on(14)
        .rock(-6, 1.2f)
        .file(1, SENTRY, AMBER, ROAM, 4)
        .on(4)
        .stand();
    s.tunnel(30, 1.5f)
        .one(SENTRY, AZURE, 4)
        .one(SENTRY, AMBER, -4)
        .on(7)
        .drones(6, AMBER, WAVE, 0)
        .on(4);
  }

  private static void wasps(Script s) {
    s.on(-12)
        .rock(6, 1.4f)
        .on(7)
        .rock(-5.5f, 1.8f)
        .on(9)
        .one(WASP, AMBER, 0)
        .on(8)
        .rock(3, 1)
        .stand();
    s.one(WASP, AZURE, 4).one(WASP, AMBER, -4).on(6).rock(-1, 1.6f).on(6);
    s.drones(6, AZURE, WAVE, 4).rock(-6, 1.1f).on(6).checkpoint();
    s.file(3, WASP, AZURE, ROAM, 2);
    belt(s).drones(7, AMBER, HOOK_UP, -4).core(AZURE, 4).one(WASP, AMBER, 0).on(8).stand();
    s.gate(AZURE).file(2, WASP, AMBER, ROAM, 4).file(2, WASP, AZURE, ROAM, -4).on(4).checkpoint();
    s.drones(8, AMBER, WAVE, 0).on(4).file(3, WASP, AZURE, ROAM, 4);
    belt(s).file(3, WASP, AMBER, ROAM, -4).one(SENTRY, AZURE, 0).on(4);
  }

  private static void hornets(Script s) {
    s.on(-14).tunnel(44, 1.5f).on(18).one(HORNET, AZURE, 0).on(14).stand();
    s.one(HORNET, AMBER, 4).file(2, WASP, AZURE, ROAM, -4).on(4).ceiling(6, 4).on(10);
    s.floor(6, 4).drones(7, AMBER, DIVE, 5).on(6).checkpoint();
    s.file(3, HORNET, AZURE, ROAM, 0)
        .core(AMBER, -3)
        .on(10)
        .drones(8, AZURE, WAVE, 0)
        .on(6)
        .stand();
    s.gate(AMBER, AZURE);
    slalom(s).file(3, HORNET, AMBER, ROAM, 0).one(SENTRY, AZURE, 4).on(4).checkpoint();
    s.tunnel(44, 1.5f).file(2, HORNET, AZURE, ROAM, 4).file(2, HORNET, AMBER, ROAM, -4).on(10);
    s.drones(8, AMBER, HOOK_DOWN, 4).on(6).file(3, WASP, AZURE, ROAM, 0).on(4);
  }

  private static void lancers(Script s) {
    s.on(-16).floor(24, 2).on(8).ceiling(24, 2).on(12).one(LANCER, AMBER, 0).on(8).stand();
    s.file(2, LANCER, AZURE, ROAM, 4).on(3).one(LANCER, AMBER, -4).on(5);
    s.drones(7, AZURE, WAVE, 0).rock(3, 1.2f).on(6).checkpoint();
    s.tunnel(44, 2.5f).on(6).file(3, LANCER, AZURE, ROAM, 0).one(SENTRY, AMBER, 2).on(10);
    s.drones(8, AMBER, LINE, -2).on(4).file(3, LANCER, AMBER, ROAM, 0).on(24).stand();
    s.gate(AZURE)
        .one(SENTRY, AZURE, 4)
        .one(SENTRY, AMBER, -4)
        .file(3, LANCER, AMBER, ROAM, 0)
        .on(4)
        .checkpoint();
    slalom(s).file(3, LANCER, AZURE, ROAM, 4).on(2).file(3, LANCER, AMBER, ROAM, -4);
    s.file(2, WASP, AMBER, ROAM, 0).on(8).drones(8, AZURE, ORBIT, 0).on(4);
  }

  private static void gunships(Script s) {
    s.on(-14)
        .ceiling(30, 2)
        .on(4)
        .floor(8, 3)
        .on(14)
        .one(GUNSHIP, AZURE, 1)
        .on(8)
        .rock(-4, 1.5f)
        .stand();
    s.drones(8, AMBER, WAVE, 0).on(4).one(GUNSHIP, AMBER, -2).on(6).rock(2, 1.4f);
    s.file(2, LANCER, AZURE, ROAM, 4).on(4).checkpoint().gate(AMBER, AZURE);
    s.tunnel(40, 1.5f).one(GUNSHIP, AZURE, 4).on(3).one(GUNSHIP, AMBER, -4).on(5);
    s.drones(8, AZURE, HOOK_UP, -4)
        .core(AMBER, 2)
        .on(10)
        .drones(8, AMBER, DIVE, 5)
        .on(22)
        .checkpoint();
    belt(s)
        .one(GUNSHIP, AMBER, 4)
        .on(2)
        .one(GUNSHIP, AZURE, -4)
        .on(6)
        .drones(8, AMBER, CLIMB, -5)
        .on(8);
    s.one(GUNSHIP, AZURE, 1).file(2, LANCER, AMBER, ROAM, 0).on(6).drones(8, AZURE, WAVE, 0).on(4);
  }

  private static void raiders(Script s) {
    s.on(-12)
        .rock(-6, 1.3f)
        .on(6)
        .rock(5, 1.9f)
        .on(10)
        .one(RAIDER, AMBER, 3)
        .on(10)
        .rock(-4, 1.5f)
        .stand();
    s.one(RAIDER, AZURE, -3)
        .drones(8, AMBER, DIVE, 5)
        .on(6)
        .one(RAIDER, AMBER, 4)
        .floor(20, 3)
        .on(6)
        .checkpoint();
    slalom(s).one(RAIDER, AZURE, 4).one(GUNSHIP, AMBER, -3).one(HORNET, AZURE, 0).on(6);
    s.drones(8, AZURE, WAVE, 0).on(4).stand().gate(AZURE, AMBER).checkpoint();
    s.one(RAIDER, AZURE, 5).on(2).one(RAIDER, AMBER, -5).on(6).drones(8, AZURE, WAVE, 0);
    belt(s)
        .one(RAIDER, AMBER, 3)
        .file(3, LANCER, AZURE, ROAM, -3)
        .on(6)
        .drones(8, AMBER, HOOK_DOWN, 4)
        .on(4);
  }

  private static void flocks(Script s) {
    s.on(-12)
        .rock(5.5f, 1.5f)
        .on(8)
        .rock(-6, 1.1f)
        .on(8)
        .flock(50, AMBER, 0)
        .on(10)
        .rock(0, 1.3f)
        .stand();
    s.flock(80, AZURE, 3).core(AMBER, -3).on(6).one(SENTRY, AMBER, -3).on(4).checkpoint();
    s.flock(80, AZURE, 4).flock(80, AMBER, -4).one(HORNET, AZURE, 0);
    belt(s).stand().gate(AMBER).flock(100, AMBER, 0).one(GUNSHIP, AZURE, 2).on(6).checkpoint();
    s.core(AZURE, 4).core(AMBER, -4).on(8).flock(140, AZURE, 4).on(6).flock(140, AMBER, -4).on(8);
    s.one(GUNSHIP, AZURE, 4)
        .one(GUNSHIP, AMBER, -4)
        .on(12)
        .flock(100, AZURE, 0)
        .on(12)
        .flock(100, AMBER, 0)
        .on(4);
  }

  private static void boss(Script s) {
    s.on(-22).tunnel(40, 1.5f).on(6).core(AZURE, -5).core(AMBER, 5).on(18).boss().on(50);
    s.core(AZURE, 4).on(25).core(AMBER, -4).checkpoint();
    // With the Warden gone, the way out is a race through its last guards.
    slalom(s).drones(8, AZURE, WAVE, 0).gate(AZURE, AMBER);
  }

  private static void finale(Script s) {
    s.on(-14)
        .tunnel(40, 1.5f)
        .on(16)
        .drones(8, AZURE, DIVE, 5)
        .on(4)
        .drones(8, AMBER, CLIMB, -5)
        .on(12);
    s.one(SENTRY, AMBER, 4).one(SENTRY, AZURE, -4).on(4).stand();
    s.file(3, WASP, AZURE, ROAM, 4).file(3, WASP, AMBER, ROAM, -4);
    belt(s).file(4, HORNET, AZURE, ROAM, 0).on(4).checkpoint();
    s.file(3, LANCER, AMBER, ROAM, 4).file(3, LANCER, AZURE, ROAM, -4).on(6).stand();
    slalom(s).one(GUNSHIP, AZURE, 4).one(GUNSHIP, AMBER, -4).drones(8, AMBER, WAVE, 0).on(8);
    s.file(2, LANCER, AZURE, ROAM, 0).on(4).checkpoint();
    s.file(2, RAIDER, AMBER, ROAM, 4)
        .one(RAIDER, AZURE, -4)
        .rock(0, 1.5f)
        .on(8)
        .drones(8, AZURE, WAVE, 0)
        .on(4)
        .checkpoint();
    s.core(AZURE, 0)
        .flock(120, AZURE, 4)
        .on(4)
        .flock(120, AMBER, -4)
        .file(2, HORNET, AMBER, ROAM, 0)
        .on(6)
        .stand();
    s.gate(AMBER, AZURE)
        .checkpoint()
        .boss()
        .on(45)
        .flock(50, AZURE, 5)
        .on(45)
        .flock(50, AMBER, -5)
        .on(2);
  }

  /** Rocks to weave through, which also stop shots. */
  private static Script belt(Script s) {
    return s.rock(4.5f, 1.7f)
        .on(5)
        .rock(-3, 1.2f)
        .on(5)
        .rock(1.5f, 0.9f)
        .on(3)
        .rock(-5.2f, 1.9f)
        .on(6)
        .rock(5.6f, 1.2f)
        .on(4)
        .rock(-0.5f, 1.5f)
        .on(5);
  }

  /** Walls from above and below by turns, with drones in the one straight lane. */
  private static Script slalom(Script s) {
    s.floor(4, 8).on(11).ceiling(4, 8).drones(3, AMBER, LINE, 0).on(11);
    return s.floor(4, 8).on(11).ceiling(4, 6).on(14);
  }
}
