package dev.bustle.sand.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.luajit.LuaJit;

/** Rewritten code and the metered library give what plain LuaJIT gives. */
class LanguageTest extends ModTestCase {
  /** Folds a function's results into one number, so that a message can hold them. */
  private static final String DIGEST =
      """
      local sum = 0
      local function note(...)
        for i = 1, select('#', ...) do
          local text = tostring((select(i, ...))) .. ';'
          for j = 1, #text do sum = (sum * 31 + text:byte(j)) % 1000000007 end
        end
      end
      """;

  private void assertSameAsLuaJit(String statements) {
    String program = DIGEST + statements + "\n";
    String expected;
    try (Lua plain = new LuaJit()) {
      plain.openLibraries();
      plain.run(program + "result = 'sum ' .. sum");
      plain.getGlobal("result");
      expected = plain.toString(-1);
    }
    assertThat(expected).isNotEqualTo("sum 0");
    assertThat(catchThrowable(() -> load(program + "error('sum ' .. sum)")))
        .hasMessageEndingWith("line " + (program.lines().count() + 1) + ": " + expected + ".");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "note(-2^2, 2^3^2, 2^-1, 1 .. 2 .. 3, 1 + 2 .. 3 * 4, #'ab' + 1, - -1, not 1 == 2, 'a' .. 1 < 'b')",
        "note(0x10, 1e+2, .5, 3 - -3, 0xAp1, 5 % -3, 'a\\'b\\\n', [==[\n]]--]==]) --[[ x\n]] note(1)",
        "local t, i = {}, 1; i, t[i] = 2, 'x'; t.a,\n g, t[ [[k]] ] = 1, 2 note(i, t[1], t.a, g, t.k)",
        "local a, b = 1, 2 local function f() a, b = b, a end f() note(a, b) local a = a + 1 note(a)",
        "local f = {} for i = 1, 3 do f[i] = function() i = i + 1 return i end end note(f[1](), f[1](), f[2]())",
        "local function f(n, ...) local function g() n = n + 1 end g() return n, ... end note(f(1, nil, 3))",
        "local function f() f = 1 return 2 end note(f(), f) local g local function h() function g() return 3 end end h() note(g())",
        "local n = 0 repeat local done = n > 2 n = n + 1 until (function() done = not done return not done end)() note(n)",
        "for i = 1, 4 do if i % 2 == 0 then goto skip end local j = i note(j) ::skip:: end local n = 0 ::up:: n = n + 1 if n < 3 then goto up end note(n)",
        "a = {b = {}} function a.b:c(x) return self == a.b, x end function a.d() return end function a.b:e() return 1 end note(a.b:c'x') note(a.d()) note(a.b:e{})",
        "local t = {1, 2; x = 3, ['y'] = 4,} while true do t[#t + 1] = 0 if #t > 40 then break elseif t.z then note(0) else note(#t) end end; (note)(t.y)",
        "local s = {} local t = setmetatable({}, {__newindex = s, __index = function(_, k) return k end, __concat = function() return 7 end, __tostring = function() return 'T' end}) t.x = 1 note(s.x, t.y, t .. 'a', t)",
        "local t = {5, 3, 9, 1} table.insert(t, 4) table.insert(t, 1, 8) note(table.remove(t, 2), table.remove(t)) table.sort(t) note(table.concat(t, '-'), unpack(t)) table.sort(t, function(a, b) return a > b end) note(table.maxn(t), unpack(t, 2, 3))",
        "note(pcall(error, 'x', 0)) note(xpcall(function() error('y', 0) end, function(e) return e .. '!' end)) note(pcall(math.max, 1, 2), next({}), next({7}))",
        "note(('ab'):rep(3, ','), ('%5.2f|%s|%q|%%p'):format(1.5, true, 'a'), ('Hello'):sub(-3):upper(), ('abc'):byte(1, -1)) note(math.log(8, 2), math.sin(0), math.atan2(1, 1), 9 ^ 0.5)",
        "for k, v in ('a=1, b=2'):gmatch('(%w+)=(%w+)') do note(k, v) end note(('a b'):gsub('%w', {a = 1})) note(('a b'):gsub('%w', string.upper, 1)) note(('a.b'):find('.', 1, true))"
      })
  void statementsMeanTheSame(String statements) {
    assertSameAsLuaJit(statements);
  }

  @Test
  void randomPatternsMatchTheSame() {
    List<String> parts =
        List.of(
            "a",
            "b*",
            ".-",
            "%d+",
            "[^a]?",
            "(%a)",
            "()",
            "%b()",
            "%f[%w]",
            "[]a-b]",
            "(.)%1",
            "$",
            "^",
            "%(",
            "(a*(b?))");
    List<String> letters = List.of("a", "b", "1", "(", ")", " ");
    Random random = new Random(1);
    for (int batch = 0; batch < 5; batch++) {
      StringBuilder calls = new StringBuilder();
      for (int i = 0; i < 60; i++) {
        calls.append("s, p = '" + some(letters, 9, random) + "', '" + some(parts, 4, random) + "'");
        calls.append(" if not p:find('%(%).*%%1') and not p:find('%$.*%(%.%)') then");
        calls.append(" note(s:find(p)) note(s:match(p, 2)) note(s:gsub(p, '<%0%1>'))");
        calls.append(" for a in s:gmatch(p) do note(a) end end\n");
      }
      assertSameAsLuaJit(calls.toString());
    }
  }

  private static String some(List<String> choices, int bound, Random random) {
    return Stream.generate(() -> choices.get(random.nextInt(choices.size())))
        .limit(1L + random.nextInt(bound))
        .collect(Collectors.joining());
  }
}
