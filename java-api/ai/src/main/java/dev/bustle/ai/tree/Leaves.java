package dev.bustle.ai.tree;

import dev.bustle.ai.Behaviour.Action;
import dev.bustle.ai.Status;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The nodes that have no children, but for sleep. */
final class Leaves {
  private Leaves() {}

  static final class Acting extends Node {
    private final Spec.Work work;
    private final Action<Object> action;
    private final int ports;

    Acting(Site site, int ports) {
      super(site);
      work = (Spec.Work) Objects.requireNonNull(spec.work);
      action = work.action();
      this.ports = ports;
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      run.enter(ports, resumed);
      Status status = action.tick(agent, run);
      if (status == null) {
        throw new NullPointerException("The action \"" + spec.name + "\" must return a Status.");
      }
      return status;
    }

    @Override
    void halt(Run run, Object agent) {
      run.enter(ports, true);
      work.onHalt().accept(agent, run);
    }
  }

  static final class Testing extends Node {
    private final Predicate<Object> test;

    @SuppressWarnings("unchecked") // The tree's type parameter vouches for the agent.
    Testing(Site site) {
      super(site);
      test = (Predicate<Object>) Objects.requireNonNull(spec.work);
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      return Status.of(test.test(agent));
    }
  }

  static final class Performing extends Node {
    private final Consumer<Object> deed;

    @SuppressWarnings("unchecked") // The tree's type parameter vouches for the agent.
    Performing(Site site) {
      super(site);
      deed = (Consumer<Object>) Objects.requireNonNull(spec.work);
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      deed.accept(agent);
      return Status.SUCCESS;
    }
  }

  static final class Fixed extends Node {
    Fixed(Site site) {
      super(site);
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      return Status.of(spec.kind == Kind.SUCCEED);
    }
  }

  static final class Assigning extends Node {
    private final Entry target;
    private final Entry value;

    Assigning(Site site, Entry target, Entry value) {
      super(site);
      this.target = target;
      this.value = value;
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      target.write(run, value.read(run));
      return Status.SUCCESS;
    }
  }
}
