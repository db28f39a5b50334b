<root BTCPP_format="4" main_tree_to_execute="Sentry">
  <BehaviorTree ID="Sentry">
    <Sequence>
      <SetBlackboard output_key="reach" value="12"/>
      <Repeat num_cycles="2">
        <SubTree ID="Volley" distance="{reach}"/>
      </Repeat>
      <Parallel success_count="1" failure_count="1">
        <Sleep msec="500"/>
        <Timeout msec="100"><Fire range="3.5"/></Timeout>
      </Parallel>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Volley">
    <Fire range="{distance}"/>
  </BehaviorTree>
</root>
