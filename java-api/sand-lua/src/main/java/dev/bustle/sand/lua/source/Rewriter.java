package dev.bustle.sand.lua.source;

import dev.bustle.sand.lua.source.Expressions.Chain;
import dev.bustle.sand.lua.source.Token.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Rewrites a mod so that it pays a step of fuel for each token that it runs, counts its depth, and
 * makes every lasting write through the journal. A debug hook could not, as none fires in compiled
 * code. Lines keep their numbers.
 */
public final class Rewriter {
  private static final Set<String> BLOCK_ENDS = Set.of("end", "else", "elseif", "until", "<eof>");

  /** A shorter arm of an {@code if} is paid for by the code round it, whether it runs or not. */
  private static final int LONG_ARM = 60;

  private final Cursor cursor;
  private final Scopes scopes;
  private final Expressions expressions;

  /** How many of the tokens passed have a charge that covers them. */
  private int charged;

  private Rewriter(Cursor cursor, BitSet boxed) {
    this.cursor = cursor;
    scopes = new Scopes(boxed);
    expressions = new Expressions(cursor, scopes, () -> function(false));
  }

  /**
   * Returns a chunk that takes the helpers, and returns the mod as a function. LuaJIT must have
   * accepted the text's syntax, which also bounds its nesting. Its lines end in line feeds.
   */
  public static String rewrite(String text, String file) {
    List<Token> tokens = Lexer.tokens(text, file);
    BitSet boxed = new BitSet();
    // The first pass only finds the locals to box.
    new Rewriter(new Cursor(tokens, file), boxed).chunk();
    return new Rewriter(new Cursor(tokens, file), boxed).chunk();
  }

  private String chunk() {
    String body = framed("", uncharged());
    if (!cursor.is(Kind.END)) {
      throw cursor.unexpected();
    }
    String helpers =
        Arrays.stream(Helper.values()).map(Helper::variable).collect(Collectors.joining(","));
    return "local " + helpers + "=...;return function(...)" + body + "end";
  }

  private int uncharged() {
    return cursor.position() - charged;
  }

  /** Returns the cost of the tokens since a value of {@link #uncharged}, which are now covered. */
  private int costSince(int start) {
    int cost = uncharged() - start;
    charged += cost;
    return cost + 1;
  }

  private String statements() {
    StringBuilder text = new StringBuilder();
    while (!BLOCK_ENDS.contains(cursor.peek(0).text())) {
      text.append(cursor.gap());
      if (cursor.is(";")) {
        cursor.drop(";");
      } else if (cursor.is("::")) {
        scopes.declareLabel(cursor.peek(1).text(), cursor.position());
        text.append(cursor.take() + cursor.take() + cursor.take("::"));
      } else {
        text.append(statement()).append(';');
      }
    }
    return text.toString();
  }

  private String block() {
    int scope = scopes.open();
    String text = statements();
    scopes.close(scope);
    return text;
  }

  private String statement() {
    int start = uncharged();
    return switch (cursor.peek(0).text()) {
      case "if" -> conditional();
      case "while" -> cursor.take() + expressions.one() + loopBody(Map.of(), start);
      case "for" -> forLoop();
      case "repeat" -> repeatLoop(start);
      case "do" -> cursor.take() + block() + cursor.take("end");
      case "function" -> namedFunction();
      case "local" -> local();
      case "break" -> cursor.take();
      case "return" -> cursor.take() + Helper.LEAVE.call(endsBlock() ? "" : expressions.list());
      default -> cursor.is("goto") && cursor.peek(1).kind() == Kind.NAME ? jump() : assignment();
    };
  }

  private boolean endsBlock() {
    return cursor.is(";") || BLOCK_ENDS.contains(cursor.peek(0).text());
  }

  private String conditional() {
    StringBuilder text = new StringBuilder();
    while (!cursor.is("end")) {
      text.append(
          cursor.is("else")
              ? cursor.take()
              : cursor.take() + expressions.one() + cursor.take("then"));
      int start = uncharged();
      String arm = block();
      text.append(uncharged() - start < LONG_ARM ? "" : Helper.SPEND.charge(costSince(start)));
      text.append(arm);
    }
    return text + cursor.take();
  }

  private String forLoop() {
    Map<String, Integer> names = new LinkedHashMap<>();
    String head = cursor.take() + names(names) + cursor.take(cursor.is("=") ? "=" : "in");
    String range = expressions.list();
    return head + range + loopBody(names, uncharged());
  }

  /** Each round also pays for a condition since {@code start}, as does the code round the loop. */
  private String loopBody(Map<String, Integer> names, int start) {
    int condition = uncharged() - start;
    int scope = scopes.open();
    String head = cursor.take("do") + declare(names);
    String body = statements();
    scopes.close(scope);
    String charge = Helper.SPEND.charge(condition + costSince(start + condition));
    return head + charge + body + cursor.take("end");
  }

  private String repeatLoop(int start) {
    int scope = scopes.open();
    String head = cursor.take();
    String body = statements() + cursor.take("until") + expressions.one();
    scopes.close(scope);
    return head + Helper.SPEND.charge(costSince(start)) + body;
  }

  /** A jump back is a loop over all that lies between. */
  private String jump() {
    int label = scopes.labelPosition(cursor.peek(1).text());
    String charge = label < 0 ? "" : Helper.SPEND.charge(cursor.position() - label);
    return charge + cursor.take() + cursor.take();
  }

  /** Passes a list of names, and notes the position of each. */
  private String names(Map<String, Integer> names) {
    StringBuilder text = new StringBuilder();
    while (cursor.is(Kind.NAME)) {
      names.put(cursor.name(), cursor.position());
      text.append(cursor.take());
      if (!cursor.is(",")) {
        break;
      }
      text.append(cursor.take());
    }
    return text.toString();
  }

  private String declare(Map<String, Integer> names) {
    StringBuilder boxing = new StringBuilder();
    names.forEach((name, position) -> boxing.append(scopes.declare(name, position)));
    return boxing.toString();
  }

  private String local() {
    String keyword = cursor.take();
    if (cursor.is("function")) {
      String gap = cursor.drop("function") + cursor.gap();
      String name = cursor.name();
      String boxing = scopes.declare(name, cursor.position());
      String target = expressions.variable().text();
      return keyword + gap + name + ";" + boxing + target + "=function" + function(false);
    }
    Map<String, Integer> names = new LinkedHashMap<>();
    String text =
        keyword + names(names) + (cursor.is("=") ? cursor.take() + expressions.list() : "");
    String boxing = declare(names);
    return boxing.isEmpty() ? text : text + ";" + boxing.substring(0, boxing.length() - 1);
  }

  private String namedFunction() {
    String gap = cursor.drop("function");
    Chain head = expressions.variable();
    if (!cursor.is(".") && !cursor.is(":")) {
      return gap + assign(head, "function" + function(false));
    }
    StringBuilder table = new StringBuilder(head.text());
    while (!cursor.peek(2).text().equals("(")) {
      table.append(cursor.take(".") + cursor.take());
    }
    boolean method = cursor.is(":");
    table.append(cursor.drop(method ? ":" : "."));
    String name = cursor.name();
    String key = cursor.drop(name) + "'" + name + "'";
    return gap + Helper.ASSIGN.call(table.toString(), key, "function" + function(method));
  }

  private String function(boolean method) {
    int start = uncharged();
    Map<String, Integer> names = new LinkedHashMap<>();
    if (method) {
      names.put("self", cursor.position());
    }
    String head = cursor.take("(") + (!method ? "" : cursor.is(")") ? "self" : "self,");
    head += names(names);
    String counting = cursor.is("...") ? Helper.COUNT.call("...") + ";" : "";
    head += (counting.isEmpty() ? "" : cursor.take()) + cursor.take(")");
    int scope = scopes.open();
    scopes.enterFunction();
    String body = framed(counting + declare(names), start);
    scopes.leaveFunction();
    scopes.close(scope);
    return head + body + cursor.take("end");
  }

  private String framed(String opening, int start) {
    String body = statements();
    return Helper.ENTER.charge(costSince(start))
        + (opening + "do " + body + " end " + Helper.LEAVE.call());
  }

  /** Passes an assignment, or a call. */
  private String assignment() {
    List<Chain> targets = new ArrayList<>(List.of(expressions.chain()));
    StringBuilder gaps = new StringBuilder();
    while (cursor.is(",")) {
      gaps.append(cursor.drop(","));
      targets.add(expressions.chain());
    }
    if (!cursor.is("=")) {
      return targets.get(0).text();
    }
    String values = gaps + cursor.drop("=") + expressions.list();
    return targets.size() == 1 ? assign(targets.get(0), values) : assignAll(targets, values);
  }

  /** Works out every table, key and value before the first write, as Lua does. */
  private String assignAll(List<Chain> targets, String values) {
    StringBuilder places = new StringBuilder();
    StringBuilder writes = new StringBuilder();
    List<String> held = new ArrayList<>();
    for (Chain target : targets) {
      String value = Helper.PREFIX + held.size();
      held.add(value);
      String slot = target.slot() == null ? null : value + "t," + value + "k";
      places.append(
          slot == null
              ? target.text().replaceAll("[^\n]", "")
              : "local " + slot + "=" + target.slot() + ";");
      writes.insert(
          0, assign(new Chain(target.text().strip(), target.variable(), slot), value) + ";");
    }
    return "do " + places + "local " + String.join(",", held) + "=" + values + ";" + writes + "end";
  }

  private String assign(Chain target, String values) {
    String variable = target.variable();
    String slot = target.slot();
    if (variable != null) {
      scopes.noteAssignment(variable);
    }
    return slot == null ? target.text() + "=" + values : Helper.ASSIGN.call(slot, values);
  }
}
