package dev.bustle.ai;

import static dev.bustle.ai.Behaviour.action;
import static dev.bustle.ai.Script.leaf;
import static org.assertj.core.api.Assertions.*;

import dev.bustle.testing.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeXmlTest {
  private static final Key<String> MESSAGE = Key.ofText("message");
  private static final Key<Float> SPEED = Key.ofFloat("speed");
  private static final List<Behaviour<Script>> LEAVES =
      List.of(
          leaf("Yes", "S"),
          leaf("No", "F"),
          leaf("Busy", "R"),
          leaf("Flip", "SF"),
          action("SaySomething", (s, t) -> Status.of(s.log.add(t.getText(MESSAGE))), MESSAGE),
          action("Go", (s, t) -> Status.of(s.log.add("" + t.getFloat(SPEED))), SPEED));

  @TempDir Path folder;

  private static String file(String nodes, String rest) {
    return "\n<?xml version='1.0'?><root BTCPP_format='4'>\n<BehaviorTree ID='Main'>\n%s</BehaviorTree>%s</root>"
        .formatted(nodes, rest);
  }

  private static String run(int ticks, String xml) {
    return new Script(BehaviourTree.parse(xml, LEAVES)).run(ticks);
  }

  @Test
  void aPublishedTreeRunsThroughItsIncludes() {
    List<Behaviour<Script>> leaves = new ArrayList<>(LEAVES);
    Stream.of("CheckBattery", "CheckTemperature", "OpenGripper", "CloseGripper", "SayHello")
        .forEach(name -> leaves.add(leaf(name, "S")));

    assertThat(
            new Script(BehaviourTree.load(Places.publicData("trees/subtree_test.xml"), leaves))
                .run(1))
        .isEqualTo(
            "+CheckBattery +CheckTemperature +OpenGripper +CloseGripper Hello World +SayHello S");
  }

  @Test
  void aPublishedTreeSleepsInEachOfTwoSubtrees() {
    var tree = BehaviourTree.load(Places.publicData("trees/log_test.xml"), LEAVES);
    Script script = new Script(tree);
    int ticks = 0;
    while (tree.tick(script.states, 0, script, 0.1f) == Status.RUNNING) {
      assertThat(tree.running(script.states, 0))
          .containsExactly(
              "sequence / %sSubtree / SleepSequence / sleep 0.3 s"
                  .formatted(ticks++ < 3 ? "First" : "Second"));
    }
    assertThat(ticks).isEqualTo(6);
  }

  @Test
  void nav2sOwnNodesAreAllNamed() {
    Path file = Places.publicData("trees/navigate_to_pose_w_replanning_and_recovery.xml");

    assertThatExceptionOfType(AiFileException.class)
        .isThrownBy(() -> BehaviourTree.load(file, LEAVES))
        .withMessageContainingAll(
            "line 9: The node \"RecoveryNode\"",
            "\"PipelineSequence\" (line 10)",
            "RateController",
            "RoundRobin",
            "BackUp");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <Fallback><No/><Action ID='Yes'/></Fallback>                       | +No +Yes S, +No +Yes S
          <ReactiveFallback><Inverter><Flip/></Inverter><Busy/></ReactiveFallback> | +Flip +Busy R, +Flip !Busy S
          <Parallel success_count='-2' failure_count='1'><Busy/><Yes/></Parallel> | +Busy +Yes !Busy S, +Busy +Yes !Busy S
          <Parallel><Busy/><Yes/></Parallel>                                 | +Busy +Yes R, Busy R
          <ParallelAll max_failures='1'><No/><Yes/></ParallelAll>            | +No +Yes F, +No +Yes F
          <IfThenElse><Flip/><Busy/><Yes/></IfThenElse>                      | +Flip +Busy R, Busy R
          <WhileDoElse><Flip/><Busy/><Yes/></WhileDoElse>                    | +Flip +Busy R, +Flip !Busy +Yes S
          <Repeat num_cycles='2'><ForceSuccess><No/></ForceSuccess></Repeat> | +No R, +No S
          <RetryUntilSuccesful num_attempts=' 2 '><ForceFailure><Yes/></ForceFailure></RetryUntilSuccesful> | +Yes R, +Yes F
          <KeepRunningUntilFailure><Flip/></KeepRunningUntilFailure>         | +Flip R, +Flip F
          <Timeout msec='1000'><Busy/></Timeout>                             | +Busy R, !Busy F
          <Delay delay_msec='1000'><AlwaysFailure/></Delay>                  | R, F
          <Cooldown msec='1500'><Yes/></Cooldown>                            | +Yes S, F
          <Sequence><RunOnce><No/></RunOnce><Yes/></Sequence>                | +No F, +Yes S
          <Sequence><SetBlackboard output_key='t' value='1000'/><Sleep msec='{t}'/></Sequence> | R, S
          <Sequence><Go speed='{v}'/><SetBlackboard output_key='{v}' value='2.5'/></Sequence> | 0.0 S, 2.5 S
          """)
  void builtInNodesBehaveAsDocumented(String nodes, String expected) {
    assertThat(run(2, file(nodes, ""))).isEqualTo(expected);
  }

  @Test
  void portsReachThroughSubtrees() {
    String xml =
        file(
            """
            <Sequence>
              <SetBlackboard output_key='pace' value='7'/>
              <SubTree ID='A' speed='{pace}'/> <SubTree ID='A' speed='2'/> <SubTree ID='A'/>
            </Sequence>""",
            """
            <BehaviorTree ID='A'><SubTree ID='B' _autoremap='true'/></BehaviorTree>
            <BehaviorTree ID='B'><SubTree ID='C' v='{speed}'/></BehaviorTree>
            <BehaviorTree ID='C'><Sequence><Go speed='{v}'/><Go speed='{@pace}'/></Sequence></BehaviorTree>
            <TreeNodesModel><SubTree ID='A'><input_port name='speed' default='4'/></SubTree></TreeNodesModel>""");

    assertThat(run(1, xml)).isEqualTo("7.0 7.0 2.0 7.0 4.0 7.0 S");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <Sequnce><Yes/></Sequnce>                 | Did you mean "Sequence"?
          <Script code='a := 1'/>                   | The node "Script" is neither built in
          <Yes _skipIf='a'/>                        | "_skipIf" are not supported
          <Go sped='1'/>                            | Did you mean "speed"?
          <Go speed='1,5'/>                         | "1,5", which is no Float
          <Yes><No/></Yes>                          | takes no children
          <Inverter><Yes/><No/></Inverter>          | Give it exactly 1
          <Repeat><Yes/></Repeat>                   | Add num_cycles
          <Sleep msec='soon'/>                      | Give a whole number
          <Sleep msec='1' sec='2'/>                 | no port "sec"
          <Parallel success_count='3'><Yes/></Parallel> | out of range
          <SubTree ID='Main'/>                      | cycle: Main -> Main
          <SubTree ID='Mane'/>                      | There is no tree "Mane"
          <Sequence><Yes></Sequence>                | not well formed
          """)
  void aFaultIsRefusedWithItsLineAndCause(String nodes, String cause) {
    assertThatExceptionOfType(AiFileException.class)
        .isThrownBy(() -> run(1, file(nodes, "")))
        .withMessageStartingWith("text, line 4: ")
        .withMessageContaining(cause);
  }

  @Test
  void noEntityIsEverResolved() throws IOException {
    Path other = Files.writeString(folder.resolve("other.txt"), "<Yes/>");
    String xml =
        "<!DOCTYPE root [<!ENTITY e SYSTEM '%s'>]><root><BehaviorTree>&e;</BehaviorTree></root>";

    assertThatThrownBy(() -> run(1, xml.formatted(other.toUri())))
        .hasMessageContaining("line 1: A tree may have no DOCTYPE");
  }

  @Test
  void aCycleOfIncludesIsRefusedButADiamondIsNot() throws IOException {
    Path main =
        Files.writeString(
            folder.resolve("a.xml"),
            file("<C/>", "<include path='b.xml'/><include path='./c.xml'/>"));
    Files.writeString(folder.resolve("b.xml"), "<root><include path='c.xml'/></root>");
    Files.writeString(
        folder.resolve("c.xml"), "\uFEFF<root><BehaviorTree ID='C'><Yes/></BehaviorTree></root>");
    assertThat(new Script(BehaviourTree.load(main, LEAVES)).run(1)).isEqualTo("+Yes S");
    assertThat(BehaviourTree.load(main, "C", LEAVES).toDot()).doesNotContain("->");

    Files.writeString(folder.resolve("c.xml"), "<root>\r\n<include path='a.xml'/></root>");
    assertThatThrownBy(() -> BehaviourTree.load(main, LEAVES))
        .hasMessageContaining(
            "c.xml, line 2: The includes form a cycle: a.xml -> b.xml -> c.xml -> a.xml");
  }

  @Test
  void deepNestingIsRefused() {
    assertThatThrownBy(() -> run(1, file("<Inverter>".repeat(50_000), "")))
        .hasMessageContaining("over 200 deep");
  }

  @Test
  void thePaletteIsAModelThatCanBeIncluded() throws IOException {
    String palette = BehaviourTree.palette(LEAVES);
    Files.writeString(folder.resolve("palette.xml"), palette);
    Path main =
        Files.writeString(
            folder.resolve("a.xml"), file("<Go speed='3'/>", "<include path='palette.xml'/>"));

    assertThat(palette)
        .contains("<Action ID=\"Go\"><inout_port name=\"speed\" type=\"float\"/></Action>");
    assertThat(new Script(BehaviourTree.load(main, LEAVES)).run(1)).isEqualTo("3.0 S");
  }
}
