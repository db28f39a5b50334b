package dev.bustle.entities.store;

import dev.bustle.entities.store.Step.Row;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Generates a {@link RowCopier}. The code names only arrays, so worlds share it. */
final class RowCopierWriter {
  /** HotSpot does not compile a method that is much longer than this many steps make it. */
  private static final int MAX_STEPS = 240;

  /** In bytes. Inlined in its caller, a copier runs out of registers and is half as long again. */
  private static final int TOO_LONG_TO_INLINE = 325;

  private static final int MAX_COPIERS = 4096;
  private static final String BASE = Type.getInternalName(RowCopier.class);
  private static final String BLOCK = Type.getInternalName(Block.class);
  private static final Map<List<Step>, RowCopier> COMPILED = new ConcurrentHashMap<>();

  private RowCopierWriter() {}

  /** Returns null past the limits, where the loop goes on doing the work. */
  static @Nullable RowCopier compile(List<Step> steps) {
    return steps.size() > MAX_STEPS || COMPILED.size() >= MAX_COPIERS
        ? COMPILED.get(steps)
        : COMPILED.computeIfAbsent(steps, RowCopierWriter::define);
  }

  private static RowCopier define(List<Step> steps) {
    ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    out.visit(Opcodes.V17, Opcodes.ACC_FINAL, BASE + "$Compiled", null, BASE, null);
    MethodVisitor code = out.visitMethod(0, "<init>", "()V", null, null);
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, BASE, "<init>", "()V", false);
    end(code);
    code = out.visitMethod(0, "copy", "(" + ("L" + BLOCK + ";I").repeat(3) + ")V", null, null);
    for (Step step : steps) {
      pushStore(code, step);
      code.visitInsn(Type.getType(step.storage()).getOpcode(Opcodes.IASTORE));
    }
    for (int i = 0; i < TOO_LONG_TO_INLINE; i++) {
      code.visitInsn(Opcodes.NOP);
    }
    end(code);
    try {
      Class<?> made =
          MethodHandles.lookup().defineHiddenClass(out.toByteArray(), true).lookupClass();
      return (RowCopier) made.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("No copier could be made.", e);
    }
  }

  /** Pushes the column, the row and the value of one store. */
  private static void pushStore(MethodVisitor code, Step step) {
    Type element = Type.getType(step.storage());
    pushCell(code, step.target(), step.column(), element);
    Row source = step.source();
    if (source != null) {
      pushCell(code, source, step.sourceColumn(), element);
      code.visitInsn(element.getOpcode(Opcodes.IALOAD));
    } else {
      switch (element.getSort()) {
        case Type.OBJECT -> code.visitInsn(Opcodes.ACONST_NULL);
        case Type.FLOAT -> code.visitLdcInsn(Float.intBitsToFloat((int) step.initial()));
        case Type.DOUBLE -> code.visitLdcInsn(Double.longBitsToDouble(step.initial()));
        case Type.LONG -> code.visitLdcInsn(step.initial());
        default -> code.visitLdcInsn((int) step.initial());
      }
    }
  }

  /** Pushes a column and a row: the block is in one parameter, and the row is in the next. */
  private static void pushCell(MethodVisitor code, Row row, int column, Type element) {
    int parameter =
        switch (row) {
          case LEFT -> 1;
          case TAKEN -> 3;
          case LAST -> 5;
        };
    String typed =
        switch (element.getSort()) {
          case Type.FLOAT -> "floats";
          case Type.INT -> "ints";
          case Type.LONG -> "longs";
          default -> null;
        };
    code.visitVarInsn(Opcodes.ALOAD, parameter);
    if (typed == null) {
      code.visitFieldInsn(Opcodes.GETFIELD, BLOCK, "columns", "[Ljava/lang/Object;");
    } else {
      code.visitFieldInsn(Opcodes.GETFIELD, BLOCK, typed, "[[" + element);
    }
    code.visitLdcInsn(column);
    code.visitInsn(Opcodes.AALOAD);
    if (typed == null) {
      code.visitTypeInsn(Opcodes.CHECKCAST, "[" + element);
    }
    code.visitVarInsn(Opcodes.ILOAD, parameter + 1);
  }

  private static void end(MethodVisitor code) {
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
  }
}
