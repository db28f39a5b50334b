package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Systems that run together. A group ends by completing all jobs and replaying all commands, so
 * what follows it sees their changes.
 */
public final class SystemGroup extends SystemHandle {
  /** The most fixed steps that one update may ask for. */
  public static final int MAX_STEPS = 10_000;

  /** Floats that should add up to a step can fall short of it by this share. */
  private static final double ROUNDING = 1e-5;

  final List<SystemHandle> members = new ArrayList<>();

  /** The members in running order. A new list replaces it, so an update can go on with the old. */
  List<SystemHandle> ordered = List.of();

  /** Seconds, or 0 to run once in each update. */
  private final float fixedStep;

  SystemGroup(Systems systems, @Nullable SystemGroup group, String name, float fixedStep) {
    super(systems, group, name, null);
    this.fixedStep = fixedStep;
  }

  /** Adds a system under a name that is new to the world, and runs its {@code create} step. */
  public SystemHandle addSystem(String name, EntitySystem system) {
    SystemHandle handle =
        admit(new SystemHandle(systems, this, name, requireNonNull(system, "system")));
    try {
      system.create(systems.world);
    } catch (RuntimeException | Error e) {
      handle.forget();
      throw e;
    }
    return handle;
  }

  /** Adds a group inside this one. */
  public SystemGroup addGroup(String name) {
    return admit(new SystemGroup(systems, this, name, 0));
  }

  /**
   * Adds a group that runs once for each whole step of time that has passed: perhaps not at all.
   */
  public SystemGroup addFixedStepGroup(String name, float seconds) {
    if (!(seconds > 0 && Float.isFinite(seconds))) {
      throw new IllegalArgumentException(
          "Group \"%s\" cannot have a step of %s s. Give one above 0, such as 1 / 60f."
              .formatted(name, seconds));
    }
    return admit(new SystemGroup(systems, this, name, seconds));
  }

  /** Returns how much of the next fixed step has passed, from 0 to 1, to interpolate drawing by. */
  public float stepFraction() {
    return fixedStep == 0 || removed
        ? 0
        : (float) Math.max(0, systems.progress(name()).remainder / fixedStep);
  }

  @Override
  public SystemGroup before(String... names) {
    super.before(names);
    return this;
  }

  @Override
  public SystemGroup after(String... names) {
    super.after(names);
    return this;
  }

  /** Refuses an update that is too long, before any of it has run. */
  void requireFewSteps(double seconds) {
    if (fixedStep > 0 && isEnabled() && seconds / fixedStep > MAX_STEPS) {
      throw new IllegalArgumentException(
          "An update of %s s needs over %s steps of group \"%s\". Pass a shorter time."
              .formatted(seconds, MAX_STEPS, name()));
    }
  }

  @Override
  void run(Tick.Step step) {
    if (fixedStep == 0) {
      runMembers(step);
      return;
    }
    SystemProgress progress = systems.progress(name());
    progress.remainder += step.deltaTime();
    for (int i = 0;
        i <= MAX_STEPS && isEnabled() && progress.remainder >= fixedStep * (1 - ROUNDING);
        i++) {
      progress.remainder -= fixedStep;
      long number = progress.steps++;
      runMembers(new Tick.Step(number, (double) number * fixedStep, fixedStep));
    }
  }

  @Override
  void stop() {
    reversed().forEach(SystemHandle::stop);
  }

  @Override
  void destroy() {
    reversed().forEach(SystemHandle::destroy);
    forget();
  }

  void sortOrUndo(Runnable undo) {
    try {
      ordered = SystemOrder.sort(members);
    } catch (IllegalArgumentException cycle) {
      undo.run();
      throw cycle;
    }
  }

  private void runMembers(Tick.Step step) {
    for (SystemHandle member : ordered) {
      if (member.isEnabled() && isEnabled() && member.hasWork()) {
        member.run(step);
      }
    }
    systems.world.complete();
  }

  private <H extends SystemHandle> H admit(H member) {
    requirePresent();
    systems.remember(member);
    members.add(member);
    sortOrUndo(member::forget);
    return member;
  }

  private List<SystemHandle> reversed() {
    List<SystemHandle> reversed = new ArrayList<>(ordered);
    Collections.reverse(reversed);
    return reversed;
  }
}
