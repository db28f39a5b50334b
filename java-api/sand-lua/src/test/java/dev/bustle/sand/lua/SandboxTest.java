package dev.bustle.sand.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.sand.ModFault;
import dev.bustle.sand.SandFileException;
import dev.bustle.sand.SandGrid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SandboxTest extends ModTestCase {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          while true do end | ran out of fuel
          repeat until false | ran out of fuel
          for i = 1, math.huge do end | ran out of fuel
          for _ in math.abs, 1 do end | ran out of fuel
          ::again:: goto again | ran out of fuel
          while true do pcall(function() while true do end end) end | ran out of fuel
          local t = {} for i = 1, 1e9 do t[i] = {} end | ran out of fuel
          table.insert({}, -1e9, 1) | ran out of fuel
          ("a"):rep(40):find(("a*"):rep(20) .. "b") | ran out of fuel
          local function f() return f() end f() | over 100 deep
          local t = {} tostring(setmetatable(t, {__tostring = tostring})) | over 100 deep
          local t = {} setmetatable(t, {__newindex = t}).x = 1 | over 100 deep
          local s = "x" while true do s = s .. s end | over 1000 bytes
          string.rep("x", 2 ^ 31) | over 1000 bytes
          ("x"):rep(900):gsub(".", "%0%0") | over 1000 bytes
          unpack({}, 1, 1e8) | over 100 values
          local function f(...) return f(1, 1, 1, ...) end f() | over 100 values
          api:swap(0, 3) | (0, 3) is out of reach
          api:get(0 / 0, 0) | out of reach
          api:isEmpty(2 ^ 32, 0) | out of reach
          api:setNewParticleById(0.5, 0, 1) | out of reach
          api:setNewParticleById(0, 0, 255) | 255 is not a particle's id
          api:setNewParticleById(0, 0, ParticleType.Sand) | nil is not a particle's id
          api:check_neighbour_multi(0, 0, 1) | must be a list
          api.swap(0, 1) | with a colon
          swap(0, 1) | Write api:swap(...)
          api:isEmtpy(0, 1) | Did you mean "isEmpty"?
          io.write("x") | Mods cannot use io
          require("ffi") | Mods cannot use require
          loadstring("return 1") | Mods cannot use loadstring
          java.import("java.lang.Math") | Mods cannot use java
          string.format("%p", "x") | would show an address
          pairs({[{}] = 1}) | have no order
          setmetatable({}, {__mode = "k"}) | garbage collector
          setmetatable(math, {}) | cannot change its metatable
          addParticle("Late", {r = 0, g = 0, b = 0}) | only while loading
          error({}) | threw a table
          error("\\27[2J\\255") | ` [2J`
          """)
  void aFaultyModIsStoppedAndNamedAndTheWorldGoesOn(String body, String problem) {
    SandGrid grid = grid(load(probe("", body)), 4, 4);
    grid.fill(0, 3, 4, 1, "probe");
    grid.set(1, 0, "stone");
    after(3, grid);

    assertThat(grid.faults()).hasSize(1);
    ModFault fault = grid.faults().get(0);
    assertThat(fault.toString()).contains("mod.lua, line 3: ", problem).endsWith("in tick 0.");
    assertThat(grid.get(1, 2).name()).isEqualTo("stone");
  }

  @Test
  void aModSeesOnlyItsListedGlobalsAndNoAddresses() {
    String report =
        """
        local names = {}
        for name in pairs(_G) do names[#names + 1] = name end
        for name in pairs(os) do names[#names + 1] = name end
        assert(getmetatable("") == nil and ("").dump == nil and select("#", ...) == 0)
        assert(tostring({}) .. ("%s"):format(print) == "tablefunction")
        error(table.concat(names, " "))
        """;

    assertThatThrownBy(() -> load(report))
        .hasMessageEndingWith(
            ": ParticleType _G _VERSION addParticle assert bit error getmetatable ipairs math next"
                + " os pairs pcall print rawequal rawget rawset select setmetatable string table"
                + " tonumber tostring type unpack xpcall clock time.");
  }

  @Test
  void aModThatIsAlwaysJustShortOfRunningAwayIsStoppedToo() {
    SandGrid grid = grid(load(probe("", "for i = 1, 100000 do end")), 50, 1);
    grid.set(0, 0, "probe");
    assertThat(after(2, grid).faults()).isEmpty();
    grid.fill("probe");
    assertThat(after(1, grid).faults()).extracting(ModFault::tick).containsExactly(2L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          if x then | line 2: 'end' expected
          while true do end | line 2: it ran out of fuel
          local n = 1LL | line 2: LL and i are not Lua 5.1
          local __bustle_spend | line 2: names that start with __bustle_ are reserved
          addParticle("X") | line 2: addParticle takes a name
          addParticle("X", {1, 2, 3}) | line 2: the colour has no number r
          addParticle("", {r=0, g=0, b=0}) | line 2: That material's name
          for i = 1, 250 do addParticle("m" .. i, {r=0, g=0, b=0}) end | line 2: the limit is 255
          t = {} for i = 1, 70000 do t[i] = {{}} end | over 8 MB
          x = 1 | there are no materials
          """)
  void aFaultInLoadingIsRefusedWithItsLine(String statement, String message) {
    assertThatThrownBy(() -> load("-- A title\n" + statement))
        .isInstanceOf(SandFileException.class)
        .hasMessageContainingAll("mod.lua", message);
  }

  @Test
  void bytecodeAndOversizedSourcesAreRefused() {
    assertThatThrownBy(() -> load("\033LJ\002")).hasMessageContaining("is bytecode");
    assertThatThrownBy(() -> load("x = " + "(".repeat(100_000))).hasMessageContaining("levels");
    assertThatThrownBy(() -> load("x = '" + "a".repeat(1001) + "'")).hasMessageContaining("1000");
    assertThatThrownBy(() -> load(" ".repeat(1 << 21))).hasMessageContaining("1 MB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void lineEndsAndByteOrderMarksChangeNothing(String end) {
    String mod =
        "\uFEFF#!lua\naddParticle('Ñu 🔥', {r=0, g=0, b=0}, function() -- é\n\nerror('x') end)";
    SandGrid grid = grid(load(mod.replace("\n", end)), 1, 1);
    grid.fill("ñu 🔥");

    assertThat(after(1, grid).faults()).extracting(ModFault::line).containsExactly(4);
  }
}
