package dev.bustle.reliability;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobFailedException;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.plugins.PluginSettings;
import dev.bustle.plugins.Plugins;
import dev.bustle.testing.Places;
import dev.bustle.testing.Programs;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Calls every exported method, in random order, on what earlier calls returned, with one argument
 * at a time hostile. A call returns or is properly refused, and a refusal changes no hash.
 */
class ApiFuzzTest {
  private static final int ROUNDS = 4 * Integer.getInteger("bustle.fuzz.times", 1);
  private static final long SEED = Long.getLong("bustle.fuzz.seed", 0);
  private static final int PASSES = 3;
  private static final int MOST_CALLBACKS = 200;

  /** A sweep takes as long as it is asked to, on threads of its own. */
  private static final Set<String> LEFT_OUT = Set.of("Sweep.run", "JobSystem.close");

  @Test
  void noArgumentGetsPastACheck(@TempDir Path folder) throws Exception {
    Programs.run(
        "c++",
        "-shared",
        "-fPIC",
        "-DSTEP=1",
        "-I" + Places.projectFile("native/include"),
        Places.projectFile("java-api/plugins/src/test/resources/probe.cpp"),
        "-o",
        folder.resolve("probe.so"));
    String flags = "-XX:+UseSerialGC -Xmx256m -XX:-OmitStackTraceInFastThrow";
    System.out.print(Child.run(folder, flags, getClass(), folder).succeeded());
  }

  public static void main(String[] args) throws Exception {
    Findings findings = new Findings();
    List<Executable> calls =
        Api.calls().stream().filter(call -> !LEFT_OUT.contains(Api.name(call))).toList();
    Set<Executable> reached = new HashSet<>();
    for (long seed = SEED; seed < SEED + ROUNDS; seed++) {
      try (JobSystem jobs = JobSystem.create(1);
          Plugins plugins = Plugins.create(PluginSettings.defaults())) {
        new Round(seed, calls, new Pool(jobs, plugins, Path.of(args[0])), findings, reached).run();
      } catch (JobFailedException unseen) {
        // Closing reports the failures of jobs that the round never completed.
      }
    }
    System.out.printf("Reached %s of %s methods%n", reached.size(), calls.size());
    assertThat(reached).hasSizeGreaterThan(calls.size() * 3 / 4);
    findings.exit();
  }

  private static final class Round {
    private final long seed;
    private final Random random;
    private final List<Executable> calls;
    private final Pool pool;
    private final Arguments arguments;
    private final Findings findings;
    private final Set<Executable> reached;
    private final Map<Class<?>, Method> hashes = new HashMap<>();
    private int callbacks;

    Round(
        long seed, List<Executable> calls, Pool pool, Findings findings, Set<Executable> reached) {
      this.seed = seed;
      this.calls =
          calls.stream()
              .flatMap(call -> Collections.nCopies(weight(call), call).stream())
              .collect(toCollection(ArrayList::new));
      this.pool = pool;
      this.findings = findings;
      this.reached = reached;
      calls.stream()
          .filter(call -> call.getName().equals("hash"))
          .forEach(call -> hashes.put(call.getDeclaringClass(), (Method) call));
      random = new Random(seed);
      arguments = new Arguments(random, pool, this::calledBack);
    }

    /** A bad value that got in shows when the simulation next moves. */
    private static int weight(Executable call) {
      return call.getName().matches("step|update|tick|move")
          ? 12
          : call.getParameterCount() > 0 ? 2 : 1;
    }

    void run() {
      for (int pass = 1; pass <= PASSES; pass++) {
        Collections.shuffle(calls, random);
        for (Executable call : calls) {
          callbacks = 0;
          if (pass == PASSES || !call.getName().equals("close")) {
            attempt(call, null);
          }
        }
      }
    }

    private void attempt(Executable call, Object given) {
      Class<?> owner = call.getDeclaringClass();
      Type[] types = call.getGenericParameterTypes();
      Object[] args = new Object[types.length];
      Object target = given;
      try {
        if (given == null && call instanceof Method && !Modifier.isStatic(call.getModifiers())) {
          // The first is the richest, and the latest have the most history.
          List<Object> all = pool.allOf(owner);
          target = arguments.any(random.nextBoolean() || all.isEmpty() ? all : all.subList(0, 1));
        }
        int hostile = random.nextInt(2 * types.length + 1);
        for (int i = 0; i < types.length; i++) {
          args[i] = arguments.of(types[i], i == hostile, owner);
        }
      } catch (Arguments.Lacking e) {
        return;
      }
      if (call.getName().equals("scheduleParallel") && args.length == 3) {
        // Any number of batches is a fair request, and each runs even if others fail.
        args[1] = args[0] instanceof Integer length && length > 1 << 16 ? 1 << 30 : args[1];
      }
      reached.add(call);
      invoke(call, target, args);
    }

    private void invoke(Executable call, Object target, Object[] args) {
      // An update that fails in one system has already run others.
      Optional<Object> before =
          callbacks == 0 && !Api.name(call).equals("World.update")
              ? hashOf(target)
              : Optional.empty();
      findings.attempt(() -> describe(call, args));
      try {
        Object result =
            call instanceof Method method
                ? method.invoke(target, args)
                : ((Constructor<?>) call).newInstance(args);
        pool.add(result);
        if (result instanceof JobHandle handle) {
          before = Optional.empty();
          handle.complete();
        } else if (result instanceof JobSystem jobs && target == null) {
          jobs.close();
        }
      } catch (InvocationTargetException | JobFailedException e) {
        Throwable thrown = Verdict.unwrapped(e.getCause());
        String fault = Verdict.on(thrown, hasNull(args));
        findings.attempt(() -> describe(call, args));
        if (!fault.isEmpty()) {
          findings.add(fault, thrown);
        } else if (callbacks == 0 && before.isPresent() && !before.equals(hashOf(target))) {
          findings.add("the refused call changed the state", thrown);
        }
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(call.toString(), e);
      }
    }

    /** Stands for every lambda: it misuses what it is lent, and keeps that for later. */
    private Object calledBack(Object proxy, Method method, Object[] lent) {
      if (method.getDeclaringClass() == Object.class) {
        return method.getName().equals("toString") ? "lambda" : lent == null ? (Object) 0 : false;
      }
      if (++callbacks > MOST_CALLBACKS) {
        throw new Verdict.Enough();
      }
      for (Object object : lent == null || callbacks > 2 ? new Object[0] : lent) {
        pool.add(object);
        List<Executable> own =
            calls.stream()
                .filter(call -> call.getDeclaringClass().isInstance(object))
                .filter(call -> call instanceof Method && !call.getName().equals("close"))
                .toList();
        for (int i = 0; i < Math.min(own.size(), 4); i++) {
          attempt(arguments.any(own), object);
        }
      }
      if (method.getReturnType() == Object.class) {
        // Its type is erased. An operator can return an operand, and others can only fail.
        if (proxy instanceof BinaryOperator || proxy instanceof UnaryOperator) {
          return lent[0];
        }
        throw new Verdict.Enough();
      }
      return arguments.of(method.getReturnType(), false, method.getDeclaringClass());
    }

    private Optional<Object> hashOf(Object target) {
      Method hash = target == null ? null : hashes.get(target.getClass());
      try {
        return hash == null ? Optional.empty() : Optional.of(hash.invoke(target));
      } catch (ReflectiveOperationException ownedOrClosed) {
        return Optional.empty();
      }
    }

    private static boolean hasNull(Object value) {
      if (value instanceof Collection<?> many) {
        return hasNull(many.toArray());
      }
      return value instanceof Object[] array
          ? Arrays.stream(array).anyMatch(Round::hasNull)
          : value == null;
    }

    private String describe(Executable call, Object[] args) {
      return Arrays.stream(args)
          .map(arg -> "%.80s".formatted(Arrays.deepToString(new Object[] {arg})))
          .collect(joining(", ", "seed " + seed + ", " + Api.name(call) + "(", ")"));
    }
  }
}
