package dev.bustle.entities;

import dev.bustle.entities.view.Cursor;
import org.jspecify.annotations.Nullable;

/**
 * The loops over a chunk's rows, for each number of arguments. {@link Loop} clones this class for
 * every lambda, so that each call below has one target and is inlined. The views are opened here so
 * that they never reach the heap. A clone can have no lambdas, nested classes or static state.
 */
@SuppressWarnings({"unchecked", "rawtypes", "NullAway"}) // Each query knows its arguments' types.
final class LoopTemplate extends Loop {
  @Override
  void run(Object body, Arguments in, int from, int to, boolean @Nullable [] included) {
    switch (in.cursors.length) {
      case 1 -> run1((Query1.Body) body, in, from, to, included);
      case 2 -> run2((Query2.Body) body, in, from, to, included);
      case 3 -> run3((Query3.Body) body, in, from, to, included);
      case 4 -> run4((Query4.Body) body, in, from, to, included);
      case 5 -> run5((Query5.Body) body, in, from, to, included);
      case 6 -> run6((Query6.Body) body, in, from, to, included);
      case 7 -> run7((Query7.Body) body, in, from, to, included);
      default -> run8((Query8.Body) body, in, from, to, included);
    }
  }

  private static void run1(
      Query1.Body body, Arguments in, int from, int to, boolean @Nullable [] included) {
    Cursor a = in.cursors[0].openCursor(in.columns, in.first[0]);
    for (int row = from; row < to; row++) {
      if (included == null || included[row]) {
        body.accept(a.moveCursor(row));
      }
    }
    a.closeCursor();
  }

  private static void run2(
      Query2.Body body, Arguments in, int from, int to, boolean @Nullable [] included) {
    Cursor a = in.cursors[0].openCursor(in.columns, in.first[0]);
    Cursor b = in.cursors[1].openCursor(in.columns, in.first[1]);
    for (int row = from; row < to; row++) {
      if (included == null || included[row]) {
        body.accept(a.moveCursor(row), b.moveCursor(row));
      }
    }
    a.closeCursor();
    b.closeCursor();
  }

  private static void run3(
      Query3.Body body, Arguments in, int from, int to, boolean @Nullable [] included) {
    Cursor a = in.cursors[0].openCursor(in.columns, in.first[0]);
    Cursor b = in.cursors[1].openCursor(in.columns, in.first[1]);
    Cursor c = in.cursors[2].openCursor(in.columns, in.first[2]);
    for (int row = from; row < to; row++) {
      if (included == null || included[row]) {
        body.accept(a.moveCursor(row), b.moveCursor(row), c.moveCursor(row));
      }
    }
    a.closeCursor();
    b.closeCursor();
    c.closeCursor();
  }

  private static void run4(
      Query4.Body body, Arguments in, int from, int to, boolean @Nullable [] included) {
    Cursor a = in.cursors[0].openCursor(in.columns, in.first[0]);
    Cursor b = in.cursors[1].openCursor(in.columns, in.first[1]);
    Cursor c = in.cursors[2].openCursor(in.columns, in.first[2]);
    Cursor d = in.cursors[3].openCursor(in.columns, in.first[3]);
    for (int row = from; row < to; row++) {
      if (included == null || included[row]) {
        body.accept(a.moveCursor(row), b.moveCursor(row), c.moveCursor(row), d.moveCursor(row));
      }
    }
    a.closeCursor();
    b.closeCursor();
    c.closeCursor();
    d.closeCursor();
  }

  private static void run5(
      Query5.Body body, Arguments in, int from, int to, boolean @Nullable [] included) {
    Cursor a = in.cursors[0].openCursor(in.columns, in.first[0]);
    Cursor b = in.cursors[1].openCursor(in.columns, in.first[1]);
    Cursor c = in.cursors[2].openCursor(in.columns, in.first[2]);
    Cursor d = in.cursors[3].openCursor(in.columns, in.first[3]);
    Cursor e = in.cursors[4].openCursor(in.columns, in.first[4]);
    for (int row = from; row < to; row++) {
      if (included == null || included[row]) {
        body.accept(
            a.moveCursor(row),
            b.moveCursor(row),
            c.moveCursor(row),
            d.moveCursor(row),
            e.moveCursor(row));
      }
    }
    a.closeCursor();
    b.closeCursor();
    c.closeCursor();
    d.closeCursor();
    e.closeCursor();
  }

  private static void run6(
      Query6.Body body, Arguments in, int from, int to, boolean @Nullable [] included) {
    Cursor a = in.cursors[0].openCursor(in.columns, in.first[0]);
    Cursor b = in.cursors[1].openCursor(in.columns, in.first[1]);
    Cursor c = in.cursors[2].openCursor(in.columns, in.first[2]);
    Cursor d = in.cursors[3].openCursor(in.columns, in.first[3]);
    Cursor e = in.cursors[4].openCursor(in.columns, in.first[4]);
    Cursor f = in.cursors[5].openCursor(in.columns, in.first[5]);
    for (int row = from; row < to; row++) {
      if (included == null || included[row]) {
        body.accept(
            a.moveCursor(row),
            b.moveCursor(row),
            c.moveCursor(row),
            d.moveCursor(row),
            e.moveCursor(row),
            f.moveCursor(row));
      }
    }
    a.closeCursor();
    b.closeCursor();
    c.closeCursor();
    d.closeCursor();
    e.closeCursor();
    f.closeCursor();
  }

  private static void run7(
      Query7.Body body, Arguments in, int from, int to, boolean @Nullable [] included) {
    Cursor a = in.cursors[0].openCursor(in.columns, in.first[0]);
    Cursor b = in.cursors[1].openCursor(in.columns, in.first[1]);
    Cursor c = in.cursors[2].openCursor(in.columns, in.first[2]);
    Cursor d = in.cursors[3].openCursor(in.columns, in.first[3]);
    Cursor e = in.cursors[4].openCursor(in.columns, in.first[4]);
    Cursor f = in.cursors[5].openCursor(in.columns, in.first[5]);
    Cursor g = in.cursors[6].openCursor(in.columns, in.first[6]);
    for (int row = from; row < to; row++) {
      if (included == null || included[row]) {
        body.accept(
            a.moveCursor(row),
            b.moveCursor(row),
            c.moveCursor(row),
            d.moveCursor(row),
            e.moveCursor(row),
            f.moveCursor(row),
            g.moveCursor(row));
      }
    }
    a.closeCursor();
    b.closeCursor();
    c.closeCursor();
    d.closeCursor();
    e.closeCursor();
    f.closeCursor();
    g.closeCursor();
  }

  private static void run8(
      Query8.Body body, Arguments in, int from, int to, boolean @Nullable [] included) {
    Cursor a = in.cursors[0].openCursor(in.columns, in.first[0]);
    Cursor b = in.cursors[1].openCursor(in.columns, in.first[1]);
    Cursor c = in.cursors[2].openCursor(in.columns, in.first[2]);
    Cursor d = in.cursors[3].openCursor(in.columns, in.first[3]);
    Cursor e = in.cursors[4].openCursor(in.columns, in.first[4]);
    Cursor f = in.cursors[5].openCursor(in.columns, in.first[5]);
    Cursor g = in.cursors[6].openCursor(in.columns, in.first[6]);
    Cursor h = in.cursors[7].openCursor(in.columns, in.first[7]);
    for (int row = from; row < to; row++) {
      if (included == null || included[row]) {
        body.accept(
            a.moveCursor(row),
            b.moveCursor(row),
            c.moveCursor(row),
            d.moveCursor(row),
            e.moveCursor(row),
            f.moveCursor(row),
            g.moveCursor(row),
            h.moveCursor(row));
      }
    }
    a.closeCursor();
    b.closeCursor();
    c.closeCursor();
    d.closeCursor();
    e.closeCursor();
    f.closeCursor();
    g.closeCursor();
    h.closeCursor();
  }
}
