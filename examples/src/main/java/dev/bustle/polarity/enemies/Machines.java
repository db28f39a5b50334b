package dev.bustle.polarity.enemies;

import dev.bustle.ai.MachineState;
import dev.bustle.ai.StateMachine;
import dev.bustle.entities.DynamicBuffer;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Enemy;
import java.util.List;

/** Ticks the three breeds that are state machines. */
final class Machines {
  private Machines() {}

  static void addTo(World world, SystemGroup group) {
    List.of(Lancer.MACHINE, Gunship.MACHINE, Raider.MACHINE)
        .forEach(machine -> machine.showIn(world));
    var foes = Foe.query(world).writeBuffer(MachineState.class);
    Enemies.addMind(
        group,
        "state machines",
        foes,
        sight ->
            foes.scheduleParallel(
                (enemy, at, progress, entity, commands, mind) ->
                    think(new Foe(enemy, at, progress, entity, commands, sight), mind)));
  }

  private static void think(Foe foe, DynamicBuffer<MachineState> mind) {
    Breed breed = foe.enemy().breed();
    if (foe.enemy().age() < 0) {
      return;
    }
    if (breed == Breed.GUNSHIP && foe.enemy().flash() == Enemy.FLASH_TICKS) {
      Gunship.MACHINE.send(mind, "hit");
    }
    StateMachine<Foe> machine =
        breed == Breed.LANCER
            ? Lancer.MACHINE
            : breed == Breed.GUNSHIP ? Gunship.MACHINE : Raider.MACHINE;
    machine.tick(mind, foe.entity(), foe, Arena.DT);
  }
}
