package dev.bustle.viewer.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputTest {
  @TempDir Path folder;

  private final Input input = new Input();
  private final List<String> problems = new ArrayList<>();

  private void post(String control, float... values) {
    for (float value : values) {
      input.post(new Event.Control(control, value));
    }
  }

  private void frame() {
    input.apply(input.takeEvents(), false, false);
  }

  @Test
  void aSlowFrameLosesNoPressAndMovesNoClick() {
    Action fire = input.action("Fire", "space");
    Action paint = input.action("Paint", "MouseLeft");
    post("Space", 1, 0, 1, 0);
    input.post(new Event.Move(3, 4));
    post("MouseLeft", 1);
    input.post(new Event.Move(9, 9));
    post("MouseLeft", 0);
    frame();
    assertThat(List.of(fire.pressed(), fire.held(), paint.pressed()))
        .containsExactly(true, true, false);
    frame();
    assertThat(List.of(fire.pressed(), paint.pressed(), input.pointer().x()))
        .containsExactly(true, true, 3f);
    frame();
    assertThat(List.of(fire.held(), paint.released(), input.pointer().x()))
        .containsExactly(false, true, 9f);
    assertThat(List.of(fire.takePress(), fire.takePress())).containsExactly(true, false);
  }

  @Test
  void aChordHidesItsKeyAndAPanelHidesItsClicks() {
    Action save = input.action("Save", "Ctrl+S");
    Action back = input.action("Back", "S");
    Action paint = input.action("Paint", "MouseLeft");
    post("RightSuper", 1);
    post("S", 1);
    post("MouseLeft", 1);
    input.apply(input.takeEvents(), true, false);
    assertThat(List.of(save.held(), back.held(), paint.held())).containsExactly(true, false, false);
  }

  @Test
  void gamepadsHaveADeadZoneAndLetGoWhenUnplugged() {
    Action left = input.action("Left", "Pad LeftX-");
    Action right = input.action("Right", "Pad LeftX+");
    Action down = input.action("Down", "Pad LeftY+");
    Action first = input.action("First fires", "Pad1 A");
    Action second = input.action("Second fires", "Pad2 A");
    Action trigger = input.action("Trigger", "Pad RT");
    Gamepad pad = new Gamepad(2);
    ByteBuffer buttons = ByteBuffer.allocate(15).put(0, (byte) 1);
    pad.read(buttons, FloatBuffer.wrap(new float[] {-0.6f, 0.15f, 0, 0, -1, 1}), input);
    frame();
    assertThat(Action.axis(left, right)).isCloseTo(-0.5f, within(1e-6f));
    assertThat(Stream.of(down, first, second, trigger).map(Action::value))
        .containsExactly(0f, 0f, 1f, 1f);
    pad.unplug(input);
    frame();
    assertThat(input.actions()).allMatch(action -> action.value() == 0);
  }

  @Test
  void aReboundKeyKeepsTheGamepadAndComesBackInTheNextRun() {
    ControlsFile file = new ControlsFile(folder.resolve("new/controls.json"));
    input.keepControlsIn(file, problems::add);
    Action fire = input.action("Fire", "Space", "Pad A");
    input.rebind(fire);
    post("F", 1);
    frame();
    assertThat(fire.pressed()).isFalse();

    Input next = new Input();
    next.keepControlsIn(file, problems::add);
    assertThat(next.action("Fire", "Space", "Pad A").controls()).containsExactly("F", "Pad A");
    assertThat(problems).isEmpty();
  }

  @Test
  void aFileEditedByHandIsReadInAnyCase() throws IOException {
    Path file = folder.resolve("controls.json");
    Files.writeString(file, "\uFEFF{\"version\": 1,\r\n\"actions\": {\"Fire\": \" pad2 a\"}}\r\n");
    input.keepControlsIn(new ControlsFile(file), problems::add);
    assertThat(input.action("Fire", "Space").controls()).containsExactly("Pad2 A");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"version": 1, "actions": {"Fire": ["Spcae"]}} | "Spcae" is not a control
          {"version": 2, "actions": {}}                  | a later version
          {"version": 1, "actions": {                    | controls.json:1
          """)
  void aDamagedFileIsNamedAndLeftAlone(String text, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("controls.json"), text);
    input.keepControlsIn(new ControlsFile(file), problems::add);
    assertThat(input.action("Fire", "Space").controls()).containsExactly("Space");
    input.restoreDefaults();
    assertThat(problems).singleElement().asString().contains("controls.json", cause);
    assertThat(file).hasContent(text);
  }
}
