package dev.bustle.benchmarks.ai;

import com.badlogic.gdx.ai.GdxAI;
import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.Selector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import com.badlogic.gdx.ai.btree.decorator.Invert;
import com.badlogic.gdx.ai.btree.leaf.Wait;
import com.badlogic.gdx.ai.utils.random.ConstantFloatDistribution;
import java.util.Arrays;
import java.util.List;

/** The tree of {@link Army} on gdx-ai, with a class for each leaf and no spare room in any list. */
@SuppressWarnings("unchecked") // Its constructors take generic varargs.
final class GdxArmy {
  private static final ConstantFloatDistribution REST =
      new ConstantFloatDistribution(Soldier.REST_SECONDS);

  private GdxArmy() {}

  static Runnable of(Soldier[] soldiers) {
    List<BehaviorTree<Soldier>> trees =
        Arrays.stream(soldiers).map(s -> new BehaviorTree<>(root(), s)).toList();
    return () -> {
      GdxAI.getTimepiece().update(Soldier.DT);
      for (int i = 0; i < soldiers.length; i++) {
        soldiers[i].sense();
        trees.get(i).step();
      }
    };
  }

  private static Task<Soldier> root() {
    return new Selector<>(
        new Sequence<>(new Hurt(), new Invert<>(new Cornered()), new Lasting(1)),
        new Sequence<>(
            new Sees(),
            new Selector<>(
                new Sequence<>(new InRange(), new Loaded(), new Instant(2)), new Lasting(3))),
        new Sequence<>(new Tired(), new Wait<>(REST)),
        new Sequence<>(new Instant(4), new Lasting(5)));
  }

  private abstract static class Leaf extends LeafTask<Soldier> {
    static Status of(boolean holds) {
      return holds ? Status.SUCCEEDED : Status.FAILED;
    }

    @Override
    protected Task<Soldier> copyTo(Task<Soldier> task) {
      return task;
    }
  }

  private static final class Hurt extends Leaf {
    @Override
    public Status execute() {
      return of(getObject().isHurt());
    }
  }

  private static final class Cornered extends Leaf {
    @Override
    public Status execute() {
      return of(getObject().isCornered());
    }
  }

  private static final class Sees extends Leaf {
    @Override
    public Status execute() {
      return of(getObject().seesEnemy());
    }
  }

  private static final class InRange extends Leaf {
    @Override
    public Status execute() {
      return of(getObject().isInRange());
    }
  }

  private static final class Loaded extends Leaf {
    @Override
    public Status execute() {
      return of(getObject().isLoaded());
    }
  }

  private static final class Tired extends Leaf {
    @Override
    public Status execute() {
      return of(getObject().isTired());
    }
  }

  private static final class Instant extends Leaf {
    private final int deed;

    Instant(int deed) {
      this.deed = deed;
    }

    @Override
    public Status execute() {
      getObject().act(deed);
      return Status.SUCCEEDED;
    }
  }

  private static final class Lasting extends Leaf {
    private final int deed;

    Lasting(int deed) {
      this.deed = deed;
    }

    @Override
    public Status execute() {
      return getObject().act(deed) ? Status.SUCCEEDED : Status.RUNNING;
    }
  }
}
