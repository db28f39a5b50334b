package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** The components that the tests share. */
final class Parts {
  private Parts() {}

  enum Mood {
    CALM,
    ANGRY,
    AFRAID
  }

  interface Position extends Component {
    float x();

    void x(float x);

    float y();

    void y(float y);
  }

  interface Velocity extends Component {
    float x();

    void x(float x);

    float y();

    void y(float y);
  }

  interface Health extends Component {
    @Default(10)
    int points();

    void points(int points);

    default boolean isDead() {
      return points() <= 0;
    }
  }

  interface Frozen extends Component {}

  interface Stunned extends Switchable {
    int turns();

    void turns(int turns);
  }

  interface Team extends SharedComponent {
    int id();

    void id(int id);
  }

  interface Follows extends Component {
    Entity leader();

    void leader(Entity leader);
  }

  interface Hit extends BufferElement {
    int amount();

    void amount(int amount);

    Entity from();

    void from(Entity from);
  }

  interface EveryType {
    boolean flag();

    void flag(boolean flag);

    byte tiny();

    void tiny(byte tiny);

    short small();

    void small(short small);

    char letter();

    void letter(char letter);

    int whole();

    void whole(int whole);

    long large();

    void large(long large);

    float single();

    void single(float single);

    double precise();

    void precise(double precise);

    Mood mood();

    void mood(Mood mood);

    Entity other();

    void other(Entity other);
  }

  interface Everything extends Component, EveryType {}

  interface EveryElement extends BufferElement, EveryType {}

  record Sprite(String file) {}

  static final class Label {
    static final Codec<Label> CODEC =
        new Codec<>() {
          @Override
          public void write(Label label, DataOutput out) throws IOException {
            out.writeUTF(label.text);
          }

          @Override
          public Label read(DataInput in) throws IOException {
            return new Label(in.readUTF());
          }
        };

    String text;

    Label(String text) {
      this.text = text;
    }
  }

  static void fill(EveryType values, Entity other) {
    values.flag(true);
    values.tiny((byte) -3);
    values.small((short) -300);
    values.letter('\uffee');
    values.whole(-70_000);
    values.large(Long.MIN_VALUE + 1);
    values.single(-1.5f);
    values.precise(Math.PI);
    values.mood(Mood.AFRAID);
    values.other(other);
  }

  static void assertFilled(EveryType v, Entity other) {
    assertThat(
            List.<Object>of(
                v.flag(),
                v.tiny(),
                v.small(),
                v.letter(),
                v.whole(),
                v.large(),
                v.single(),
                v.precise(),
                v.mood(),
                v.other()))
        .containsExactly(
            true,
            (byte) -3,
            (short) -300,
            '\uffee',
            -70_000,
            Long.MIN_VALUE + 1,
            -1.5f,
            Math.PI,
            Mood.AFRAID,
            other);
  }
}
