package dev.bustle.sand.lua.source;

import dev.bustle.sand.lua.source.Token.Kind;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Rewrites expressions. Each method passes one, and returns its new text. */
final class Expressions {
  private static final Set<String> CONSTANTS = Set.of("nil", "true", "false", "...");
  private static final int UNARY = 7;

  /**
   * A name or a bracketed expression, with its indexes and calls.
   *
   * @param variable its name, if it is nothing more
   * @param slot the table and the key, if assigning to it writes to a table
   */
  record Chain(String text, @Nullable String variable, @Nullable String slot) {}

  private final Cursor cursor;
  private final Scopes scopes;
  private final Supplier<String> functionBody;

  Expressions(Cursor cursor, Scopes scopes, Supplier<String> functionBody) {
    this.cursor = cursor;
    this.scopes = scopes;
    this.functionBody = functionBody;
  }

  String list() {
    StringBuilder text = new StringBuilder(one());
    while (cursor.is(",")) {
      text.append(cursor.take()).append(one());
    }
    return text.toString();
  }

  String one() {
    return above(0);
  }

  private String above(int limit) {
    String gap = cursor.gap();
    StringBuilder left = new StringBuilder(operand());
    for (int priority = priority(); priority > limit; priority = priority()) {
      if (cursor.is("..") || cursor.is("^")) {
        Helper helper = cursor.is("..") ? Helper.CONCAT : Helper.POWER;
        String right = cursor.drop(cursor.peek(0).text()) + above(priority - 1);
        left = new StringBuilder(helper.call(left.toString(), right));
      } else {
        left.append(cursor.take()).append(above(priority));
      }
    }
    return gap + left;
  }

  private int priority() {
    return switch (cursor.peek(0).text()) {
      case "or" -> 1;
      case "and" -> 2;
      case "<", ">", "<=", ">=", "==", "~=" -> 3;
      case ".." -> 4;
      case "+", "-" -> 5;
      case "*", "/", "%" -> 6;
      case "^" -> UNARY + 1;
      default -> 0;
    };
  }

  private String operand() {
    if (cursor.is("#")) {
      return cursor.drop("#") + Helper.LENGTH.call(above(UNARY));
    } else if (cursor.is("not") || cursor.is("-")) {
      return cursor.take() + above(UNARY);
    } else if (cursor.is("function")) {
      return cursor.take() + functionBody.get();
    } else if (cursor.is("{")) {
      return table();
    }
    boolean literal = cursor.is(Kind.NUMBER) || cursor.is(Kind.STRING);
    return literal || CONSTANTS.contains(cursor.peek(0).text()) ? cursor.take() : chain().text;
  }

  private String table() {
    StringBuilder text = new StringBuilder(cursor.take("{"));
    while (!cursor.is("}")) {
      if (cursor.is("[")) {
        text.append(cursor.take() + one() + cursor.take("]") + cursor.take("="));
      } else if (cursor.is(Kind.NAME) && cursor.peek(1).text().equals("=")) {
        text.append(cursor.take() + cursor.take());
      }
      text.append(one());
      if (!cursor.is("}")) {
        text.append(cursor.take(cursor.is(";") ? ";" : ","));
      }
    }
    return text + cursor.take();
  }

  Chain variable() {
    String name = cursor.name();
    String gap = cursor.drop(name);
    boolean boxed = scopes.isBoxed(name);
    String table = boxed ? name : scopes.isGlobal(name) ? Helper.GLOBALS.variable() : null;
    return new Chain(
        gap + (boxed ? name + "." + name : name) + " ",
        name,
        table == null ? null : gap + table + ",'" + name + "'");
  }

  Chain chain() {
    Chain head =
        cursor.is("(")
            ? new Chain(cursor.take() + one() + cursor.take(")"), null, null)
            : variable();
    StringBuilder text = new StringBuilder(head.text);
    int tableEnd = 0;
    String key = null;
    while (true) {
      int end = text.length();
      if (cursor.is(".")) {
        String gap = cursor.drop(".") + cursor.gap();
        String name = cursor.name();
        key = gap + "'" + name + "'";
        text.append(gap).append('.').append(cursor.take());
      } else if (cursor.is("[")) {
        key = cursor.drop("[") + one() + cursor.drop("]");
        text.append("[ ").append(key).append(']');
      } else if (cursor.is(":") || cursor.is("(") || cursor.is("{") || cursor.is(Kind.STRING)) {
        key = null;
        text.append(cursor.is(":") ? cursor.take() + cursor.take() : "").append(arguments());
      } else if (tableEnd == 0) {
        return head;
      } else {
        String slot = key == null ? null : text.substring(0, tableEnd) + "," + key;
        return new Chain(text.toString(), null, slot);
      }
      tableEnd = end;
    }
  }

  private String arguments() {
    if (cursor.is("{")) {
      return table();
    } else if (cursor.is(Kind.STRING)) {
      return cursor.take();
    }
    return cursor.take("(") + (cursor.is(")") ? "" : list()) + cursor.take(")");
  }
}
