package dev.bustle.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.backend.Backend;
import dev.bustle.entities.Component;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Switchable;
import dev.bustle.jobs.ByteColumn;
import dev.bustle.jobs.DoubleColumn;
import dev.bustle.jobs.FloatColumn;
import dev.bustle.jobs.IntColumn;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobRandom;
import dev.bustle.jobs.JobSafetyException;
import dev.bustle.jobs.LongColumn;
import dev.bustle.jobs.NativeByteColumn;
import dev.bustle.jobs.NativeFloatColumn;
import dev.bustle.testing.DocSamples;
import dev.bustle.testing.Places;
import dev.bustle.testing.Programs;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kernels that are built with the installed CMake package, the marbles sample among them. */
class KernelTest extends InAHost {
  public interface Mover extends Component, Switchable {
    float x();

    void x(float x);

    float speed();

    void speed(float speed);
  }

  private static final String GUIDE = "docs/plugins.md";

  @TempDir static Path project;
  private static Path marbles;
  private static Path types;
  private static URLClassLoader twins;

  @BeforeAll
  static void build() throws Exception {
    Path sample = Places.projectFile("examples/plugins/marbles");
    Path prefix = project.resolve("the prefix");
    Path build = project.resolve("build");
    Programs.run(
        "cmake",
        "-S",
        Places.projectFile(""),
        "-B",
        project.resolve("bustle"),
        "-DBUSTLE_TESTS=OFF");
    Programs.run("cmake", "--install", project.resolve("bustle"), "--prefix", prefix);
    Files.writeString(
        project.resolve("CMakeLists.txt"),
        """
        cmake_minimum_required(VERSION 3.20)
        project(both LANGUAGES CXX)
        add_subdirectory("%s" marbles)
        find_package(Bustle 1.0 REQUIRED)
        set(BUSTLE_ISAS %s)
        bustle_add_plugin(types SOURCES "%s")
        %s
        """
            .formatted(
                sample,
                Backend.auto().isa(),
                Tools.resource("types.cpp"),
                DocSamples.blocks(GUIDE, "cmake").get(0)));
    Files.writeString(project.resolve("motion.cpp"), DocSamples.blocks(GUIDE, "cpp").get(0));
    Programs.run("cmake", "-S", project, "-B", build, "-DCMAKE_PREFIX_PATH=" + prefix);
    Programs.run("cmake", "--build", build, "--parallel", 2);
    marbles = build.resolve("marbles/libmarbles.so");
    types = build.resolve("libtypes.so");
    Tools.compile(project.resolve("twin"), sample.resolve("src/MarblesTwin.java"));
    twins = new URLClassLoader(new URL[] {project.resolve("twin").toUri().toURL()});
  }

  @Test
  void theSampleAgreesWithItsTwinOnEveryInstructionSet() {
    TwinCheck check =
        TwinCheck.of(marbles, "roll").classLoader(twins).bind("heights", hills()).set("side", 16);
    assertThat(check.range("x", -1, 17).range("z", -1, 17).verify()).isEqualTo(Backend.isas());
    assertThat(check.range("x", Double.NaN, Double.NaN).range("vz", -3e38, 3e38).verify())
        .isNotEmpty();
  }

  @Test
  void theCheckFindsADifferenceInTheLastBitAndAMissingTwin() {
    assertThatThrownBy(() -> TwinCheck.of(types, "advance").set("dt", 0.3).verify())
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("\"advance\"", "gives x =", "which began as {x=");
    assertThatThrownBy(() -> TwinCheck.of(marbles, "roll").verify())
        .hasMessageContaining("names no twin");
  }

  @Test
  void aMarbleRollsDownASlopeAsPhysicsSays() {
    plugins.load(marbles);
    NativeFloatColumn slope = NativeFloatColumn.allocate("slope", 4);
    slope.copyFrom(new float[] {2, 1, 2, 1});
    KernelJob roll =
        plugins.kernel("roll").job(jobs).bind("heights", slope).set("side", 2).set("dt", 0.1);
    FloatColumn vx = FloatColumn.allocate("vx", 1);
    Stream.of("x", "z", "vz").forEach(name -> roll.bind(name, FloatColumn.allocate(name, 1)));
    roll.bind("vx", vx).schedule().complete();
    assertThat((double) vx.get(0))
        .isCloseTo(
            9.81 * Math.sin(Math.PI / 4) * Math.cos(Math.PI / 4) * 0.1,
            org.assertj.core.api.Assertions.within(1e-6));
  }

  @Test
  void theTwinStandsInWhereNoBuildFitsAndOnTheJavaBackend() throws IOException {
    String isa = Backend.auto().isa();
    byte[] build = Files.readAllBytes(marbles.resolveSibling("marbles-builds/" + isa + ".bin"));
    Path foreign =
        save(
            "foreign.so",
            Tools.replaced(build, "plugin 1 " + isa, "plugin 1 " + "z".repeat(isa.length())));
    PluginSettings withTwins = PluginSettings.defaults().withClassLoader(twins);
    float[] expected = rolled(withTwins, marbles, isa);
    assertThat(rolled(withTwins, foreign, "none")).isEqualTo(expected);
    assertThat(rolled(withTwins.withBackend(Backend.java()), marbles, "none")).isEqualTo(expected);
    assertThat(rolled(settings.withBackend(Backend.java()), marbles, isa)).isEqualTo(expected);
    for (String each : Backend.isas()) {
      assertThat(rolled(settings.withBackend(Backend.nativeCore(each)), marbles, each))
          .isEqualTo(expected);
    }
    assertRefused(foreign, "built for zzzz", "put marbles.MarblesTwin on the class path");
  }

  @Test
  void aJarBringsKernelsAndTheirTwins() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Bag.java"),
            "public class Bag implements dev.bustle.plugins.Plugin { public void load(dev.bustle.plugins.PluginContext c) { c.addKernels(\"native/m.so\"); } }");
    Map<String, byte[]> entries = Tools.declaring("Bag", "id=bag\nversion=1\nbustle=>=0.1");
    entries.put("native/m.so", Files.readAllBytes(marbles));
    Path jar =
        save(
            "bag.jar",
            Tools.jar(
                entries, Tools.compile(folder.resolve("bag"), source), project.resolve("twin")));
    assertThat(rolled(settings.withBackend(Backend.java()), jar, "none"))
        .isEqualTo(rolled(settings, jar, Backend.auto().isa()));
    assertThat(Tools.heldCopies()).isEmpty();
  }

  @Test
  void aDamagedCarrierIsRefusedAndAWholeOneIsUnmappedOnReload() throws IOException {
    byte[] whole = Files.readAllBytes(marbles);
    plugins.load(save("m.so", whole));
    Set<String> first = Tools.heldCopies();
    byte[] holed = whole.clone();
    Arrays.fill(holed, whole.length / 3, whole.length / 2, (byte) 0);
    for (byte[] bytes : List.of(holed, Arrays.copyOf(whole, whole.length / 2), whole)) {
      save("m.so", bytes);
      assertThat(plugins.reloadChanged()).isEqualTo(bytes == whole);
    }
    assertThat(faults).hasSize(2).allMatch(fault -> fault.contains("half-written or damaged"));
    assertThat(Tools.heldCopies()).hasSize(1).doesNotContainAnyElementsOf(first);
  }

  @Test
  void anyLengthBatchAndStorageGivesWhatAPlainLoopGives() {
    plugins.load(types);
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 200; round++) {
      int length = random.nextInt(round % 10 == 0 ? 10_000 : 40);
      float[] expected = new float[length];
      NativeFloatColumn nativeX = NativeFloatColumn.allocate("x", length);
      NativeFloatColumn nativeV = NativeFloatColumn.allocate("v", length);
      FloatColumn heapX = FloatColumn.allocate("x", length);
      FloatColumn heapV = FloatColumn.allocate("v", length);
      for (int i = 0; i < length; i++) {
        heapX.set(i, random.nextFloat());
        heapV.set(i, random.nextFloat());
        expected[i] = heapX.get(i) + heapV.get(i) * 0.3f;
      }
      nativeX.copyFrom(heapX.toArray());
      nativeV.copyFrom(heapV.toArray());
      boolean inPlace = random.nextBoolean();
      plugins
          .kernel("advance")
          .job(jobs)
          .bind("x", inPlace ? nativeX : heapX)
          .bind("v", random.nextBoolean() ? nativeV : heapV)
          .set("dt", 0.3f)
          .scheduleParallel(1 + random.nextInt(2 * length + 1))
          .complete();
      assertThat(inPlace ? nativeX.toArray() : heapX.toArray()).isEqualTo(expected);
    }
  }

  @Test
  void everyTypeCrossesAndATableClampsItsIndex() {
    plugins.load(types);
    ByteColumn bytes = ByteColumn.allocate("bytes", 3);
    IntColumn ints = IntColumn.allocate("ints", 3);
    LongColumn longs = LongColumn.allocate("longs", 3);
    DoubleColumn doubles = DoubleColumn.allocate("doubles", 3);
    NativeByteColumn table = NativeByteColumn.allocate("table", 3);
    table.copyFrom(new byte[] {-4, 5, 6});
    bytes.fill((byte) 1);
    ints.copyFrom(new int[] {Integer.MIN_VALUE, 1, Integer.MAX_VALUE});
    longs.fill(-1);
    doubles.fill(3);
    plugins
        .kernel("mix")
        .job(jobs)
        .bind("bytes", bytes)
        .bind("ints", ints)
        .bind("longs", longs)
        .bind("doubles", doubles)
        .bind("table", table)
        .set("big", Long.MAX_VALUE)
        .scheduleParallel(2)
        .complete();
    assertThat(bytes.toArray()).containsExactly(-3, 6, 7);
    assertThat(ints.toArray()).containsExactly(10, 11, 12);
    assertThat(longs.toArray()).containsOnly(Long.MAX_VALUE - 1);
    assertThat(doubles.toArray()).containsOnly(3 * 0.1);
  }

  @Test
  void aWrongTypeLengthOrCountIsRefusedBeforeTheCall() {
    plugins.load(types, marbles);
    FloatColumn x = FloatColumn.allocate("x", 8);
    FloatColumn v = FloatColumn.allocate("v", 8);
    Supplier<KernelJob> job = () -> plugins.kernel("advance").job(jobs).bind("x", x).set("dt", 1);
    assertMisuse(job.get()::schedule, "needs the column \"v\"");
    assertMisuse(
        job.get().bind("v", IntColumn.allocate("v", 8))::schedule,
        "takes \"v\" as float",
        "holds int");
    assertMisuse(
        job.get().bind("v", FloatColumn.allocate("v", 7))::schedule, "of 7", "of 8", "one length");
    assertMisuse(job.get().bind("v", x)::schedule, "has it as \"v\" too");
    assertMisuse(job.get().bind("v", v).bind("vx", v)::schedule, "has no column \"vx\"");
    assertMisuse(job.get().bind("v", v).set("dtt", 1)::schedule, "Did you mean \"dt\"?");
    KernelJob roll = plugins.kernel("roll").job(jobs);
    Stream.of("x", "z", "vx", "vz", "heights")
        .forEach(name -> roll.bind(name, FloatColumn.allocate(name, 4)));
    assertMisuse(roll::schedule, "Bind a native column");
    assertMisuse(
        roll.bind("heights", NativeFloatColumn.allocate("none", 0))::schedule, "not empty");
    assertMisuse(roll.bind("heights", hills())::schedule, "needs the parameter \"side\"");
    assertMisuse(roll.set("side", 1.5)::schedule, "whole number");
    assertMisuse(roll.set("side", 1L << 31)::schedule, "in its range");
    KernelQuery query =
        plugins.kernel("advance").over(world.query()).bind("x", Mover.class, "x").set("dt", 1);
    assertMisuse(() -> query.bind("v", Mover.class, "sped"), "Did you mean \"speed\"?");
    assertMisuse(query.bind("v", Cell.class, "value")::schedule, "Cell.value holds int");
    assertMisuse(query.bind("v", v)::schedule, "cannot be a table");
  }

  @Test
  void aKernelHasDependenciesSafetyAndTheProfiler() {
    plugins.load(types);
    NativeFloatColumn x = NativeFloatColumn.allocate("x", 5000);
    NativeFloatColumn v = NativeFloatColumn.allocate("v", 5000);
    jobs.profiler().start();
    JobHandle gust = jobs.job("gust").writes(v).schedule(() -> v.fill(2));
    KernelJob job = plugins.kernel("advance").job(jobs).bind("x", x).bind("v", v).set("dt", 3);
    assertThatThrownBy(job::schedule)
        .isInstanceOf(JobSafetyException.class)
        .hasMessageContainingAll("advance", "gust");
    job.after(gust).scheduleParallel(100).complete();
    assertThat(x.toArray()).containsOnly(6);
    assertThat(jobs.profiler().capture().toString()).contains("advance");
  }

  @Test
  void overEntitiesItFollowsEarlierJobsAndSkipsWhatIsSwitchedOff() {
    plugins.load(types);
    List<Entity> movers = world.create(10_000, Mover.class);
    Predicate<Entity> isOn = entity -> entity.index() > 5000 || entity.index() % 7 > 1;
    movers.forEach(entity -> world.get(entity, Mover.class).enabled(isOn.test(entity)));
    world
        .query()
        .includingDisabled()
        .write(Mover.class)
        .withEntity()
        .scheduleParallel((mover, entity) -> mover.speed((float) entity.index()));
    plugins
        .kernel("advance")
        .over(world.query())
        .bind("x", Mover.class, "x")
        .bind("v", Mover.class, "speed")
        .set("dt", 2)
        .scheduleParallel();
    assertThat(movers)
        .allMatch(
            entity ->
                world.get(entity, Mover.class).x()
                    == (isOn.test(entity) ? 2f * entity.index() : 0));
  }

  @Test
  void theGuidesSamplesPrintWhatItSays() throws Exception {
    Files.copy(marbles, Files.createDirectory(folder.resolve("build")).resolve("libmarbles.so"));
    assertThat(DocSamples.run(GUIDE, folder, "dev.bustle.entities", "dev.bustle.plugins"))
        .isEqualTo(String.join("", DocSamples.blocks(GUIDE, "text")));
  }

  @Test
  void theGuidesKernelAdvances() {
    FloatColumn x = FloatColumn.allocate("x", 37);
    FloatColumn v = FloatColumn.allocate("v", 37);
    v.fill(6);
    try (Plugins own = Plugins.create(PluginSettings.defaults())) {
      own.load(project.resolve("build/libmotion.so"));
      own.kernel("advance")
          .job(jobs)
          .bind("x", x)
          .bind("v", v)
          .set("dt", 0.5)
          .schedule()
          .complete();
    }
    assertThat(x.toArray()).containsOnly(3);
  }

  private float[] rolled(PluginSettings with, Path library, String isa) {
    try (Plugins own = Plugins.create(with)) {
      own.load(library);
      assertThat(own.kernel("roll").isa()).isEqualTo(isa);
      FloatColumn x = FloatColumn.allocate("x", 100);
      IntStream.range(0, 100).forEach(i -> x.set(i, i * 0.15f));
      KernelJob roll =
          own.kernel("roll").job(jobs).bind("x", x).bind("heights", hills()).set("side", 16);
      Stream.of("z", "vx", "vz")
          .forEach(name -> roll.bind(name, NativeFloatColumn.allocate(name, 100)));
      for (int step = 0; step < 50; step++) {
        roll.scheduleParallel(33).complete();
      }
      assertThat(x.get(50)).isNotEqualTo(50 * 0.15f);
      return x.toArray();
    }
  }

  private static NativeFloatColumn hills() {
    NativeFloatColumn heights = NativeFloatColumn.allocate("heights", 256);
    IntStream.range(0, 256).forEach(i -> heights.set(i, JobRandom.of(0, 0, i).nextFloat(-1, 1)));
    return heights;
  }
}
