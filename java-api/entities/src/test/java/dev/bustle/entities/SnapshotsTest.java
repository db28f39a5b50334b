package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.entities.Parts.Everything;
import dev.bustle.entities.Parts.Frozen;
import dev.bustle.entities.Parts.Health;
import dev.bustle.entities.Parts.Hit;
import dev.bustle.entities.Parts.Label;
import dev.bustle.entities.Parts.Mood;
import dev.bustle.entities.Parts.Position;
import dev.bustle.entities.Parts.Sprite;
import dev.bustle.entities.Parts.Stunned;
import dev.bustle.entities.Parts.Team;
import dev.bustle.support.StoredFormat;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotsTest extends InAWorld {
  private static final String FIRST_VERSION = "first-version.world";
  private static final long SCENE_HASH = -2856347526184847980L;

  @TempDir Path folder;

  enum Reordered {
    AFRAID,
    BORED,
    CALM
  }

  @Name("Everything")
  interface Evolved extends Component {
    Reordered mood();

    void mood(Reordered mood);

    double whole();

    void whole(double whole);

    @Default(2.5)
    float gained();

    void gained(float gained);
  }

  @Name("Everything")
  interface Narrowed extends Component {
    short whole();

    void whole(short whole);
  }

  @Name("Hit")
  interface EvolvedHit extends BufferElement {
    long amount();

    void amount(long amount);

    @Default(1)
    boolean critical();

    void critical(boolean critical);
  }

  @Name("Team")
  interface EmptyTeam extends SharedComponent {}

  /** A number outside the world, which refuses to go below a floor. */
  private static final class Tally implements Attachment<Integer> {
    int count;
    int floor = Integer.MIN_VALUE;

    @Override
    public Integer snapshot() {
      return count;
    }

    @Override
    public void restore(Integer snapshot) {
      if (snapshot < floor) {
        throw new IllegalArgumentException("too low");
      }
      count = snapshot;
    }

    @Override
    public long hash() {
      return count;
    }

    @Override
    public void write(Integer value, DataOutput out) throws IOException {
      out.writeInt(value);
    }

    @Override
    public Integer read(DataInput in) throws IOException {
      return in.readInt();
    }

    @Override
    public String firstDifference(Integer first, Integer second) {
      return first + " and " + second;
    }
  }

  /** Has something of all that a file can hold. */
  private static List<Entity> buildScene(World world) {
    prepare(world);
    List<Entity> all = world.create(6, Everything.class, Stunned.class);
    Parts.fill(world.get(all.get(0), Everything.class), all.get(1));
    world.get(all.get(1), Stunned.class).enabled(false);
    world.addBuffer(all.get(1), Hit.class).add().amount(4);
    world.buffer(all.get(1), Hit.class).add().from(all.get(0));
    world.set(all.get(2), Label.class, new Label("two"));
    world.setParent(all.get(1), all.get(0));
    world.setParent(all.get(2), all.get(0));
    world.setShared(all.get(3), Team.class, team -> team.id(3));
    world.setShared(all.get(4), Team.class, team -> team.id(4));
    world.update(0.375f);
    world.destroy(all.get(5));
    return all;
  }

  private static void prepare(World world) {
    world.register(Label.class, Label.CODEC);
    world.attach("tally", new Tally());
    world.addFixedStepGroup("fixed", 0.25f).addSystem("see", tick -> {}).watches(Stunned.class);
  }

  @Test
  void aFileOpensInAWorldThatHasMetNoComponent() throws IOException {
    List<Entity> all = buildScene(world);
    world.snapshot().save(folder.resolve("save.world"));
    try (World other = World.create(jobs)) {
      other.attach("tally", new Tally());
      other.restore(Snapshot.load(folder.resolve("save.world")));
      assertThat(other.hash()).isEqualTo(world.hash());
      assertThat(other.snapshot().toBytes()).isEqualTo(world.snapshot().toBytes());
      assertThat(other.query().entities()).isEqualTo(world.query().entities());
      Parts.assertFilled(other.get(all.get(0), Everything.class), all.get(1));
      assertThatThrownBy(() -> other.get(all.get(2), Label.class))
          .hasMessageContaining("register(Label.class, codec)");
      other.register(Label.class, Label.CODEC);
      assertThat(other.get(all.get(2), Label.class).text).isEqualTo("two");
      assertThat(other.hash()).isEqualTo(world.hash());
    }
  }

  @Test
  void theHashIsPinnedAndTheFirstVersionOfTheFileStillOpens() throws IOException {
    buildScene(world);
    assertThat(world.hash()).isEqualTo(SCENE_HASH);
    try (InputStream in = getClass().getResourceAsStream(FIRST_VERSION)) {
      assertThat(Snapshot.fromBytes(in.readAllBytes()).firstDifference(world.snapshot())).isEmpty();
    }
  }

  @Test
  void componentsGainLoseAndWidenFieldsAndReorderEnums() {
    List<Entity> all = buildScene(world);
    Snapshot saved = Snapshot.fromBytes(world.snapshot().toBytes());
    for (boolean metBefore : List.of(true, false)) {
      try (World later = World.create(jobs)) {
        prepare(later);
        if (metBefore) {
          later.register(Evolved.class, EvolvedHit.class, EmptyTeam.class);
        }
        later.restore(saved);
        assertThat(later.get(all.get(0), Evolved.class))
            .extracting(Evolved::mood, Evolved::whole, Evolved::gained)
            .containsExactly(Reordered.AFRAID, -70_000.0, 2.5f);
        assertThat(later.get(all.get(1), Evolved.class).mood()).isEqualTo(Reordered.CALM);
        assertThat(later.buffer(all.get(1), EvolvedHit.class))
            .extracting(hit -> hit.amount() + " " + hit.critical())
            .containsExactly("4 true", "0 true");
        assertThat(later.query().with(EmptyTeam.class).entities()).isEqualTo(all.subList(3, 5));
      }
    }
  }

  @Test
  void aValueThatNoLongerFitsIsNamed() {
    try (World earlier = World.create(jobs)) {
      buildScene(earlier);
      prepare(world);
      world.create(Narrowed.class);
      assertRefused(
          () -> world.restore(earlier.snapshot()),
          "Everything.whole holds the int -70000",
          "rename the field");
    }
  }

  @Test
  void aSnapshotSharesNothingThatChanges() {
    List<Entity> all = buildScene(world);
    long hash = world.hash();
    Snapshot saved = world.snapshot();
    for (int round = 0; round < 2; round++) {
      world.buffer(all.get(1), Hit.class).get(0).amount(99);
      world.get(all.get(2), Label.class).text = "changed";
      world.get(all.get(0), Everything.class).tiny((byte) 1);
      world.restore(saved);
      assertThat(world.hash()).isEqualTo(hash);
    }
  }

  @Test
  void objectsWithNoCodecStayInMemoryAndAreLeftOutOfHashesAndFiles() {
    List<Entity> all = world.create(3, Health.class);
    long hash = world.hash();
    Snapshot bare = world.snapshot();
    Sprite sprite = new Sprite("a.png");
    world.set(all.get(1), Sprite.class, sprite);
    Snapshot saved = world.snapshot();
    assertThat(world.hash()).isEqualTo(hash);
    assertThat(saved.firstDifference(bare)).isEmpty();
    world.restore(Snapshot.fromBytes(saved.toBytes()));
    assertThat(world.archetypes()).containsExactly(new ArchetypeInfo(List.of("Health"), 3, 1));
    world.restore(saved);
    assertThat(world.get(all.get(1), Sprite.class)).isSameAs(sprite);
  }

  @Test
  void eachKindOfChangeAltersTheHashAndIsNamed() {
    List<Entity> all = buildScene(world);
    Tally extra = new Tally();
    world.attach("extra", extra);
    Snapshot base = world.snapshot();
    long hash = world.hash();
    Map<String, Runnable> changes = new LinkedHashMap<>();
    changes.put(
        "entity 0v1, Everything.mood: AFRAID against ANGRY",
        () -> world.query().write(Everything.class).forEach(e -> e.mood(Mood.ANGRY)));
    changes.put(
        "entity 3v1, Everything.single: 0.0 against -0.0",
        () -> world.get(all.get(3), Everything.class).single(-0f));
    changes.put(
        "entity 1v1, Hit.[1].amount: 0 against 8",
        () -> world.buffer(all.get(1), Hit.class).get(1).amount(8));
    changes.put(
        "entity 1v1, Hit.length: 2 against 0", () -> world.buffer(all.get(1), Hit.class).clear());
    changes.put(
        "entity 4v1, Team.id: 4 against 3",
        () -> world.setShared(all.get(4), Team.class, team -> team.id(3)));
    changes.put(
        "entity 2v1, Label.value: 5 bytes", () -> world.get(all.get(2), Label.class).text = "six");
    changes.put(
        "entity 4v1, Frozen: only in the second world", () -> world.add(all.get(4), Frozen.class));
    changes.put("entity 3v1: only in the first world", () -> world.destroy(all.get(3)));
    changes.put("ids to come", () -> world.destroy(world.create()));
    changes.put("clock.ticks: 1 against 2", () -> world.update(0));
    changes.put("extra: 0 and 1", () -> extra.count++);
    changes.forEach(
        (expected, change) -> {
          change.run();
          assertThat(world.hash()).as(expected).isNotEqualTo(hash);
          assertThat(base.firstDifference(world.snapshot()).orElseThrow().toString())
              .startsWith(expected);
          world.restore(base);
          assertThat(world.hash()).isEqualTo(hash);
        });
  }

  @Test
  void everyNanHashesAlike() {
    Position position = world.get(world.create(Position.class), Position.class);
    position.x(Float.NaN);
    long hash = world.hash();
    position.x(Float.intBitsToFloat(0xffc00001));
    assertThat(world.hash()).isEqualTo(hash);
  }

  @Test
  void attachmentsMustMatchAndARefusalUndoesTheOthers() {
    Tally first = new Tally();
    Tally second = new Tally();
    world.attach("first", first);
    Snapshot withOne = world.snapshot();
    world.attach("second", second);
    Snapshot withBoth = world.snapshot();
    first.count = 5;
    second.count = 5;
    second.floor = 1;
    world.create();
    assertRefused(() -> world.restore(withOne), "[first]", "[first, second]", "Attach or detach");
    assertRefused(() -> world.restore(withBoth), "too low");
    assertThat(world.detach("second")).isTrue();
    world.restore(Snapshot.fromBytes(withOne.toBytes()));
    assertThat(first.count).isZero();
  }

  @Test
  void aDamagedFileIsRefusedWithItsName() throws IOException {
    buildScene(world);
    byte[] bytes = world.snapshot().toBytes();
    Path file = folder.resolve("save.world");
    assertRefused(() -> Snapshot.load(file), "save.world: There is no such file");
    Files.writeString(file, "hello");
    assertRefused(() -> Snapshot.load(file), "save.world: It is not a world snapshot");
    Files.write(file, Arrays.copyOf(bytes, bytes.length - 9));
    assertRefused(() -> Snapshot.load(file), "It is damaged", "Use another copy");
    Files.write(file, new StoredFormat("BUSTLEWD", 2, "").pack(out -> {}));
    assertRefused(() -> Snapshot.load(file), "version 2", "later Bustle");
  }

  /** Anyone can forge a checksum. Such a file is refused, or gives a world that works. */
  @Test
  void noAlteredByteUnderAGoodChecksumBreaksAWorld() throws IOException {
    buildScene(world);
    byte[] file = world.snapshot().toBytes();
    byte[] content =
        new InflaterInputStream(new ByteArrayInputStream(file, 12, file.length - 16))
            .readAllBytes();
    int refused = 0;
    for (int at = 0; at < 2 * content.length; at++) {
      byte[] altered = content.clone();
      altered[at / 2] ^= (byte) (at % 2 == 0 ? 1 : 0xc2);
      try {
        world.restore(
            Snapshot.fromBytes(
                new StoredFormat("BUSTLEWD", 1, "").pack(out -> out.write(altered))));
      } catch (SnapshotException expected) {
        refused++;
        continue;
      }
      long hash = world.hash();
      world.restore(world.snapshot());
      assertThat(world.hash()).isEqualTo(hash);
      List<Entity> all = world.query().entities();
      all.forEach(world::inspect);
      all.forEach(world::instantiate);
      world.destroy(world.query());
      assertThat(world.size()).isZero();
    }
    assertThat(refused).isBetween(content.length / 2, 2 * content.length - 1);
  }
}
