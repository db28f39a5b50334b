package dev.bustle.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.entities.Entity;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

public class JavaPluginTest extends InAHost {
  /** What plugins write to, through the host's class loader. */
  public static final List<String> STEPS = new ArrayList<>();

  private static final String SOURCE =
      """
      import dev.bustle.entities.*;
      import dev.bustle.plugins.*;
      import static dev.bustle.plugins.JavaPluginTest.STEPS;
      public class %1$s implements Plugin {
        %2$s
        public void load(PluginContext context) { STEPS.add("load %1$s"); World world = context.world().get(); %3$s }
        public void start(PluginContext context) { STEPS.add("start %1$s"); World world = context.world().get(); %4$s }
        public void stop(PluginContext context) { STEPS.add("stop %1$s"); }
        public void unload() { STEPS.add("unload %1$s"); }
      }
      """;
  private static final String AGE =
      "public interface Age extends Component { int ticks(); void ticks(int t); %s }";
  private static final String AGEING =
      "context.addComponents(Age.class); context.addSystem(\"age\", tick -> world.query().write(Age.class).scheduleParallel(a -> a.ticks(a.ticks() + 1)));";
  private static final String BIRTH = "if (world.size() == 1) world.create(Age.class);";

  private final Entity aged = new Entity(1, 1);
  private final List<Path> compiled = new ArrayList<>();

  @BeforeEach
  void forgetSteps() {
    STEPS.clear();
  }

  @Test
  void aHundredReloadsKeepTheStateAndLeakNothing() throws Exception {
    byte[][] versions = {ageing(""), ageing("@Default(7) long gained(); void gained(long g);")};
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    Set<String> copies = new HashSet<>();
    plugins.load(save("a.jar", versions[1]));
    for (int round = 0; round < 100; round++) {
      loaders.add(new WeakReference<>(world.component("Age").type().getClassLoader()));
      save("a.jar", versions[round % 2]);
      assertThat(plugins.reloadChanged()).isTrue();
      update();
      assertThat(Tools.heldCopies()).hasSize(1).allMatch(copies::add);
    }
    assertThat(age()).isEqualTo(Map.of("ticks", 100, "gained", 7L));
    for (int attempt = 0;
        attempt < 50 && loaders.stream().anyMatch(loader -> !loader.refersTo(null));
        attempt++) {
      System.gc();
      Thread.sleep(20);
    }
    assertThat(loaders).allMatch(loader -> loader.refersTo(null));
    plugins.close();
    assertThat(Tools.heldCopies()).isEmpty();
    assertThat(copies).noneMatch(copy -> Files.exists(Path.of(copy)));
    assertThat(faults).isEmpty();
  }

  @Test
  void aFaultyVersionLeavesTheOldOneAndTheWorldAsTheyWere() throws IOException {
    byte[] good = ageing("");
    plugins.load(save("a.jar", good));
    update();
    String damage =
        "world.destroy(world.query().entities()); if (true) throw new IllegalStateException(\"late\");";
    byte[] flipped = good.clone();
    flipped[good.length / 3] ^= 1;
    Map<String, byte[]> versions = new LinkedHashMap<>();
    versions.put("half-written", Arrays.copyOf(good, good.length - 1));
    versions.put("damaged", flipped);
    versions.put(
        "did not load. java.lang.Error: early (at A.java:6).",
        jar("A", "", "", "if (true) throw new Error(\"early\");", ""));
    versions.put(
        "did not start. java.lang.IllegalStateException: late",
        jar(
            "A",
            "",
            AGE.formatted("").replace("ticks", "days"),
            "context.addComponents(Age.class);",
            damage));
    versions.put(
        "no system \"wlak\"",
        jar("A", "", "", "context.addSystem(\"age\", tick -> {}).after(\"wlak\");", ""));
    versions.put(
        "did not add its materials",
        jar(
            "A",
            "",
            "",
            "context.addMaterials(dev.bustle.sand.Material.named(\"x\").withLifetime(9, \"nothing\"));",
            ""));
    int ticks = 1;
    for (Map.Entry<String, byte[]> version : versions.entrySet()) {
      save("a.jar", version.getValue());
      assertThat(plugins.reloadChanged()).isFalse();
      assertThat(faults)
          .singleElement()
          .asString()
          .contains("a.jar", version.getKey(), "The old version keeps running.");
      faults.clear();
      update();
      assertThat(age()).isEqualTo(Map.of("ticks", ++ticks));
    }
    assertThat(Tools.heldCopies()).hasSize(1);
  }

  @Test
  void aSystemThatThrowsIsSwitchedOffAndNamedUntilItIsMended() throws IOException {
    world.addSystem(
        "host", tick -> world.query().write(Cell.class).schedule(c -> c.value(c.value() + 1)));
    plugins.load(
        save(
            "a.jar", jar("A", "", AGE.formatted(""), AGEING.replace("+ 1", "/ a.ticks()"), BIRTH)));
    update();
    assertThat(update()).isEqualTo(2);
    assertThat(faults)
        .singleElement()
        .asString()
        .contains("System \"age\" of plugin a 1.0", "switched off", "/ by zero (at A.java:6)");
    save("a.jar", ageing(""));
    plugins.reloadChanged();
    update();
    assertThat(age()).containsEntry("ticks", 1);
  }

  @Test
  void pluginsFollowWhatTheyNeedAndKeepTheirPlaces() throws IOException {
    byte[] base = ageing("");
    byte[] user =
        jar(
            "B",
            "needs = a >=1 <2",
            "",
            "context.addSystem(\"double\", tick -> world.query().write(A.Age.class).schedule(a -> a.ticks(a.ticks() * 2)));",
            "");
    assertRefused(save("0.jar", user), "b 1.0 needs the plugin \"a\"");
    save("1.jar", base);
    plugins.load(folder);
    world.addSystem("last", tick -> {});
    update();
    save("1.jar", base);
    plugins.reloadChanged();
    update();
    assertThat(age()).containsEntry("ticks", 6);
    assertThat(world.systemTimes()).extracting("name").containsExactly("age", "double", "last");
    assertThatThrownBy(() -> plugins.unload("a")).hasMessageContaining("needs the plugin \"a\"");
    plugins.close();
    assertThat(String.join(", ", STEPS))
        .isEqualTo(
            "load A, load B, start A, start B, load A, load B, stop B, stop A, start A, start B, unload B, unload A, stop B, stop A, unload B, unload A");
  }

  @Test
  void aWatchedFolderTakesNewAndRenamedJars() throws IOException {
    plugins.load(folder);
    save("b.jar", jar("B", "needs = a", "", "", ""));
    save("notes.txt", new byte[1]);
    assertThat(plugins.reloadChanged()).isFalse();
    Path first = save("a-1.jar", ageing(""));
    assertThat(plugins.reloadChanged()).isTrue();
    Files.move(first, folder.resolve("a-2.jar"));
    assertThat(plugins.reloadChanged()).isTrue();
    assertThat(plugins.list())
        .extracting(plugin -> plugin.file().getFileName().toString())
        .containsExactly("a-2.jar", "b.jar");
    assertThat(faults).singleElement().asString().contains("needs the plugin \"a\"");
  }

  @Test
  void jarsThatDoNotFitAreRefusedWithTheCause() throws IOException {
    assertRefused(
        save("x.jar", Tools.jar(Map.of("a.txt", new byte[1]))),
        "not a plugin",
        "bustle-plugin.properties");
    assertRefused(declared("x", "bustle = >=9"), "accepts Bustle >=9");
    assertRefused(declared("x", "bustle = >=0"), "did not load", "Absent");
    assertRefused(declared("x", "bustle = >=0\nneeds = x"), "x needs x");
    plugins.load(save("a.jar", ageing("")));
    assertRefused(declared("x", "bustle = >=0\nneeds = a >1"), "needs a >1", "is a 1.0");
    assertRefused(declared("A", "bustle = >=0"), "the id \"a\" is taken");
    assertRefused(
        save("b.jar", jar("B", "", "", "context.addSystem(\"age\", tick -> {});", "")),
        "cannot be named \"age\"");
    assertRefused(
        save("b.jar", jar("B", "", "", "", "context.addSystem(\"b\", tick -> {});")),
        "only while it loads");
    update();
    assertThat(age()).containsEntry("ticks", 1);
  }

  private Path declared(String id, String lines) throws IOException {
    return save(
        "x.jar",
        Tools.jar(Tools.declaring("Absent", "id = %s\nversion = 1\n%s".formatted(id, lines))));
  }

  private Map<String, Object> age() {
    return world.inspect(aged).components().get("Age");
  }

  private byte[] ageing(String field) throws IOException {
    return jar("A", "", AGE.formatted(field), AGEING, BIRTH);
  }

  private byte[] jar(String name, String properties, String members, String load, String start)
      throws IOException {
    Path work = Files.createTempDirectory(folder, name);
    Path source =
        Files.writeString(
            work.resolve(name + ".java"), SOURCE.formatted(name, members, load, start));
    compiled.add(Tools.compile(work.resolve("classes"), source, compiled.toArray(Path[]::new)));
    return Tools.jar(
        Tools.declaring(
            name, "id = %s\nversion = 1.0\nbustle = >=0.1\n%s".formatted(name, properties)),
        work.resolve("classes"));
  }
}
