package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Components and lambdas from other class loaders and modules. */
class ReloadTest extends InAWorld {
  private static final String PLUGIN =
      """
      import dev.bustle.entities.*;
      import java.io.*;
      public class Plugin implements java.util.function.Function<World, SystemHandle> {
        enum Side { LEFT, RIGHT }
        interface Age extends Component { int ticks(); void ticks(int t); Side side(); void side(Side s); %s }
        interface Scar extends BufferElement { int at(); void at(int at); }
        record Note(int number) {}
        record Mesh() {}

        public SystemHandle apply(World world) {
          world.register(Note.class, new Codec<Note>() {
            public void write(Note note, DataOutput out) throws IOException { out.writeInt(note.number); }
            public Note read(DataInput in) throws IOException { return new Note(in.readInt()); }
          });
          Entity e = world.size() == 0 ? world.create(Age.class, Scar.class) : new Entity(0, 1);
          world.set(e, Note.class, new Note(world.has(e, Note.class) ? world.get(e, Note.class).number + 1 : 1));
          world.set(e, Mesh.class, new Mesh());
          var ages = world.query().write(Age.class).withEntity().withCommands();
          return world.addSystem("age", tick -> ages.scheduleParallel((age, entity, commands) -> {
            age.ticks(age.ticks() + 1);
            age.side(Side.RIGHT);
            commands.append(entity, Scar.class).at(age.ticks());
          })).watches(Age.class);
        }
      }
      """;

  private static final String UNEXPORTED =
      """
      package game.inner;
      import dev.bustle.entities.*;
      public interface Inner extends Component {
        static void add(World world, Entity entity) {
          world.register(java.lang.invoke.MethodHandles.lookup(), Inner.class);
          world.add(entity, Inner.class);
          world.remove(entity, Inner.class);
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void aHundredReloadsKeepTheDataAndNoClassLoader() throws Exception {
    URL[] versions = {
      compile("old", "Plugin.java", PLUGIN.formatted("float lost(); void lost(float f);"))
          .toUri()
          .toURL(),
      compile(
              "new",
              "Plugin.java",
              PLUGIN.formatted("@Default(7) long gained(); void gained(long g);"))
          .toUri()
          .toURL()
    };
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    List<Query<?>> hostQueries = new ArrayList<>();
    for (int round = 0; round < 100; round++) {
      loaders.add(runOnce(versions[round % 2], hostQueries));
    }
    Snapshot kept = world.snapshot();

    var values = world.inspect(new Entity(0, 1)).components();
    assertThat(values).containsOnlyKeys("Age", "Note", "Scar");
    assertThat(values.get("Age")).isEqualTo(Map.of("gained", 7L, "side", "RIGHT", "ticks", 100));
    assertThat(values.get("Scar")).containsEntry("length", 100).containsEntry("[99].at", 100);
    for (int attempt = 0;
        attempt < 50 && loaders.stream().anyMatch(l -> l.get() != null);
        attempt++) {
      System.gc();
      Thread.sleep(20);
    }
    assertThat(loaders).allMatch(loader -> loader.get() == null);
    assertThat(hostQueries).allMatch(query -> query.count() == kept.size());
  }

  @Test
  void registeringAClassFromANewLoaderReplacesItsNamesake() throws Exception {
    URL[] path = {compile("one", "Plugin.java", PLUGIN.formatted("")).toUri().toURL()};
    try (URLClassLoader first = new URLClassLoader(path);
        URLClassLoader second = new URLClassLoader(path)) {
      Entity entity = world.create(first.loadClass("Plugin$Age"));
      Class<?> successor = second.loadClass("Plugin$Age");
      assertRefused(() -> world.create(successor), "world.register(...)");
      world.register(successor);
      assertThat(world.get(entity, successor)).isInstanceOf(successor);
      assertThat(world.component("Age").type()).isEqualTo(successor);
    }
  }

  @Test
  void aNamedModuleNeedsALookupOnlyForWhatItHides() throws Exception {
    Files.writeString(
        Files.createDirectory(folder.resolve("game")).resolve("module-info.java"),
        "module game { exports game; }");
    Files.writeString(folder.resolve("game/Inner.java"), UNEXPORTED);
    Path classes =
        compile(
            "game",
            "Game.java",
            """
            package game;
            import dev.bustle.entities.*;
            public class Game {
              public interface Shown extends Component { int n(); void n(int n); }
              interface Hidden extends Component { int n(); void n(int n); }
              public static void play(World world) {
                world.register(java.lang.invoke.MethodHandles.lookup(), Hidden.class);
                game.inner.Inner.add(world, world.create(Shown.class, Hidden.class));
                world.singleton(Shown.class).n(2);
                world.query().read(Shown.class).write(Hidden.class).forEach((s, h) -> h.n(s.n() + 1));
              }
            }
            """);
    Configuration resolved =
        ModuleLayer.boot()
            .configuration()
            .resolve(ModuleFinder.of(classes), ModuleFinder.of(), Set.of("game"));
    var control =
        ModuleLayer.defineModulesWithOneLoader(
            resolved, List.of(ModuleLayer.boot()), getClass().getClassLoader());
    control.addReads(control.layer().findModule("game").orElseThrow(), World.class.getModule());
    ClassLoader loader = control.layer().findLoader("game");
    Class<?> hidden = loader.loadClass("game.Game$Hidden");
    assertRefused(
        () -> world.create(hidden), "world.register(MethodHandles.lookup(), Hidden.class)");
    loader.loadClass("game.Game").getMethod("play", World.class).invoke(null, world);
    assertThat(world.inspect(new Entity(0, 1)).components())
        .isEqualTo(Map.of("Hidden", Map.of("n", 3), "Shown", Map.of("n", 2)));
  }

  @SuppressWarnings("unchecked")
  private WeakReference<ClassLoader> runOnce(URL version, List<Query<?>> hostQueries)
      throws Exception {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {version})) {
      var plugin =
          (Function<World, SystemHandle>) loader.loadClass("Plugin").getConstructor().newInstance();
      SystemHandle system = plugin.apply(world);
      world.update(DT);
      var byName = world.query().read(world.component("Age").type());
      byName.scheduleParallel(age -> assertThat(age).isNotNull());
      hostQueries.add(byName);
      assertThat(world.inspect(new Entity(0, 1)).components().get("Note").get("value"))
          .hasToString("Note[number=" + world.ticks() + "]");
      system.remove();
      world.unregister(loader);
      return new WeakReference<>(loader);
    }
  }

  private Path compile(String project, String file, String source) throws IOException {
    Path classes = Files.createDirectories(folder.resolve(project));
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    arguments.add(Files.writeString(classes.resolve(file), source).toString());
    Path descriptor = classes.resolve("module-info.java");
    if (Files.exists(descriptor)) {
      Collections.addAll(arguments, "--add-reads", project + "=ALL-UNNAMED", descriptor.toString());
      arguments.add(classes.resolve("Inner.java").toString());
    }
    Collections.addAll(arguments, "-cp", System.getProperty("java.class.path"));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return classes;
  }
}
