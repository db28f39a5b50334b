package dev.bustle.entities.store;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Generates a {@link RowCopier}. The code names only arrays, so worlds share it. */
final class RowCopierWriter {
  /** HotSpot does not compile a method that is much longer than this many columns make it. */
  private static final int MAX_COLUMNS = 200;

  /** Loaded together and then stored, which is faster than column by column. */
  private static final int COLUMNS_AT_ONCE = 8;

  private static final int MAX_COPIERS = 4096;
  private static final String BASE = Type.getInternalName(RowCopier.class);
  private static final Map<List<Step>, RowCopier> COMPILED = new ConcurrentHashMap<>();

  private record Step(Class<?> storage, int source, long initial) {}

  private RowCopierWriter() {}

  /** Returns null past the limits, where the loop goes on doing the work. */
  static @Nullable RowCopier compile(Layout target, int[] sources) {
    List<Step> steps =
        IntStream.range(0, sources.length)
            .mapToObj(
                i ->
                    new Step(target.storage[i], sources[i], sources[i] < 0 ? target.initial[i] : 0))
            .toList();
    return steps.size() > MAX_COLUMNS || COMPILED.size() >= MAX_COPIERS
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
    code = out.visitMethod(0, "copy", "([Ljava/lang/Object;I[Ljava/lang/Object;I)V", null, null);
    for (int first = 0; first < steps.size(); first += COLUMNS_AT_ONCE) {
      int end = Math.min(steps.size(), first + COLUMNS_AT_ONCE);
      for (int column = first; column < end; column++) {
        pushStore(code, column, steps.get(column));
      }
      for (int column = end - 1; column >= first; column--) {
        code.visitInsn(Type.getType(steps.get(column).storage).getOpcode(Opcodes.IASTORE));
      }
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
  private static void pushStore(MethodVisitor code, int column, Step step) {
    Type element = Type.getType(step.storage);
    pushCell(code, 3, column, element);
    if (step.source >= 0) {
      pushCell(code, 1, step.source, element);
      code.visitInsn(element.getOpcode(Opcodes.IALOAD));
    } else {
      switch (element.getSort()) {
        case Type.OBJECT -> code.visitInsn(Opcodes.ACONST_NULL);
        case Type.FLOAT -> code.visitLdcInsn(Float.intBitsToFloat((int) step.initial));
        case Type.DOUBLE -> code.visitLdcInsn(Double.longBitsToDouble(step.initial));
        case Type.LONG -> code.visitLdcInsn(step.initial);
        default -> code.visitLdcInsn((int) step.initial);
      }
    }
  }

  /** Pushes a column and a row: the columns are in one parameter, and the row is in the next. */
  private static void pushCell(MethodVisitor code, int parameter, int column, Type element) {
    code.visitVarInsn(Opcodes.ALOAD, parameter);
    code.visitLdcInsn(column);
    code.visitInsn(Opcodes.AALOAD);
    code.visitTypeInsn(Opcodes.CHECKCAST, "[" + element);
    code.visitVarInsn(Opcodes.ILOAD, parameter + 1);
  }

  private static void end(MethodVisitor code) {
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
  }
}
