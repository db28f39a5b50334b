package dev.bustle.entities.view;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import dev.bustle.entities.Entity;
import dev.bustle.entities.schema.Declarations;
import dev.bustle.entities.schema.FieldKind;
import dev.bustle.entities.schema.Schema;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Writes the class that implements a component's interface in one {@link Mode}. */
final class ViewWriter {
  private static final String ENTITY = Type.getInternalName(Entity.class);
  private static final String OPEN = "([Ljava/lang/Object;I)";

  private final ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
  private final Schema schema;
  private final Mode mode;
  private final String self;
  private final List<Type> types;

  private ViewWriter(Class<?> component, Schema schema, Mode mode, String name) {
    this.schema = schema;
    this.mode = mode;
    self = name.replace('.', '/');
    types = Declarations.getters(component).values().stream().map(Type::getReturnType).toList();
    String[] interfaces = {Type.getInternalName(component)};
    out.visit(V17, ACC_PUBLIC | ACC_FINAL | ACC_SYNTHETIC, self, null, base(), interfaces);
  }

  static byte[] write(Class<?> component, Schema schema, Mode mode, String name) {
    ViewWriter writer = new ViewWriter(component, schema, mode, name);
    writer.enumConstants();
    writer.constructor();
    writer.opener();
    if (mode == Mode.LEASED) {
      writer.leasedOpener();
    }
    for (int field = 0; field < schema.fields().size(); field++) {
      writer.getter(field);
      writer.setter(field);
    }
    return writer.out.toByteArray();
  }

  private void enumConstants() {
    MethodVisitor code = out.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
    for (int field = 0; field < types.size(); field++) {
      if (kind(field) == FieldKind.ENUM) {
        String array = "[" + types.get(field);
        out.visitField(ACC_PRIVATE | ACC_STATIC | ACC_FINAL, "e" + field, array, null, null);
        callStatic(code, types.get(field).getInternalName(), "values", "()" + array);
        code.visitFieldInsn(PUTSTATIC, self, "e" + field, array);
      }
    }
    end(code, RETURN);
  }

  private void constructor() {
    MethodVisitor code = method("<init>", OPEN + "V");
    code.visitVarInsn(ALOAD, 0);
    code.visitMethodInsn(INVOKESPECIAL, base(), "<init>", "()V", false);
    for (int field = 0; mode.base == RowView.class && field < types.size(); field++) {
      out.visitField(ACC_PRIVATE | ACC_FINAL, "c" + field, "[" + storage(field), null, null);
      code.visitVarInsn(ALOAD, 0);
      code.visitVarInsn(ALOAD, 1);
      code.visitVarInsn(ILOAD, 2);
      code.visitLdcInsn(field);
      code.visitInsn(IADD);
      code.visitInsn(AALOAD);
      code.visitTypeInsn(CHECKCAST, "[" + storage(field));
      code.visitFieldInsn(PUTFIELD, self, "c" + field, "[" + storage(field));
    }
    end(code, RETURN);
  }

  private void opener() {
    MethodVisitor code = method("openCursor", OPEN + Type.getDescriptor(Cursor.class));
    code.visitTypeInsn(NEW, self);
    code.visitInsn(DUP);
    code.visitVarInsn(ALOAD, 1);
    code.visitVarInsn(ILOAD, 2);
    code.visitMethodInsn(INVOKESPECIAL, self, "<init>", OPEN + "V", false);
    end(code, ARETURN);
  }

  /** It is set up where it is made, which spares its fields the collector's write barrier. */
  private void leasedOpener() {
    String type = "(" + Type.getDescriptor(Lease.class) + "I)Ljava/lang/Object;";
    MethodVisitor code = method("openLeasedView", type);
    code.visitTypeInsn(NEW, self);
    code.visitInsn(DUP);
    code.visitInsn(ACONST_NULL);
    code.visitLdcInsn(0);
    code.visitMethodInsn(INVOKESPECIAL, self, "<init>", OPEN + "V", false);
    code.visitVarInsn(ALOAD, 1);
    code.visitVarInsn(ILOAD, 2);
    code.visitMethodInsn(INVOKEVIRTUAL, self, "aimLeasedView", type, false);
    end(code, ARETURN);
  }

  private void getter(int field) {
    Type type = types.get(field);
    MethodVisitor code = method(schema.fields().get(field).name(), "()" + type);
    Label closed = begin(code, "beforeViewRead");
    if (kind(field) == FieldKind.ENUM) {
      code.visitFieldInsn(GETSTATIC, self, "e" + field, "[" + type);
    }
    pushPlace(code, field);
    if (mode == Mode.PACKED) {
      code.visitMethodInsn(INVOKEVIRTUAL, self, "readCell", "(I)J", false);
      fromBits(code, field);
    } else {
      code.visitInsn(storage(field).getOpcode(IALOAD));
    }
    if (kind(field) == FieldKind.ENUM) {
      code.visitInsn(AALOAD);
    } else if (kind(field) == FieldKind.ENTITY) {
      callStatic(code, ENTITY, "fromBits", "(J)" + type);
    }
    code.visitInsn(type.getOpcode(IRETURN));
    code.visitLabel(closed);
    endByThrowing(code, "viewIsClosed");
  }

  private void setter(int field) {
    Type type = types.get(field);
    MethodVisitor code = method(schema.fields().get(field).name(), "(" + type + ")V");
    if (mode == Mode.READ) {
      endByThrowing(code, "viewIsReadOnly");
      return;
    }
    Label closed = begin(code, "beforeViewWrite");
    pushPlace(code, field);
    code.visitVarInsn(type.getOpcode(ILOAD), 1);
    boolean entity = kind(field) == FieldKind.ENTITY;
    if (entity) {
      callStatic(code, self, "bitsOf", "(" + type + ")J");
    } else if (kind(field) == FieldKind.ENUM) {
      callStatic(code, self, "ordinalOf", "(Ljava/lang/Enum;)I");
    }
    if (mode == Mode.PACKED) {
      toBits(code, field);
      code.visitMethodInsn(
          INVOKEVIRTUAL, self, entity ? "writeEntityCell" : "writeCell", "(IJ)V", false);
    } else {
      if (entity) {
        callStatic(code, self, "storable", "(J)J");
      }
      code.visitInsn(storage(field).getOpcode(IASTORE));
    }
    code.visitInsn(RETURN);
    code.visitLabel(closed);
    endByThrowing(code, "viewIsClosed");
  }

  /** Returns where a closed view lands: its row is -1, so the bounds check does the checking. */
  private Label begin(MethodVisitor code, String leaseCheck) {
    Label start = new Label();
    Label closed = new Label();
    if (mode == Mode.LEASED) {
      code.visitVarInsn(ALOAD, 0);
      code.visitMethodInsn(INVOKEVIRTUAL, self, leaseCheck, "()V", false);
    } else if (mode != Mode.PACKED) {
      code.visitTryCatchBlock(start, closed, closed, "java/lang/ArrayIndexOutOfBoundsException");
    }
    code.visitLabel(start);
    return closed;
  }

  private void pushPlace(MethodVisitor code, int field) {
    code.visitVarInsn(ALOAD, 0);
    if (mode == Mode.PACKED) {
      code.visitLdcInsn(field);
      return;
    }
    if (mode == Mode.LEASED) {
      code.visitLdcInsn(field);
      code.visitMethodInsn(INVOKEVIRTUAL, self, "leasedColumn", "(I)Ljava/lang/Object;", false);
      code.visitTypeInsn(CHECKCAST, "[" + storage(field));
    } else {
      code.visitFieldInsn(GETFIELD, self, "c" + field, "[" + storage(field));
    }
    code.visitVarInsn(ALOAD, 0);
    code.visitFieldInsn(GETFIELD, self, "row", "I");
  }

  private void fromBits(MethodVisitor code, int field) {
    if (storage(field).getSize() == 1) {
      code.visitInsn(L2I);
    }
    if (kind(field) == FieldKind.FLOAT) {
      callStatic(code, "java/lang/Float", "intBitsToFloat", "(I)F");
    } else if (kind(field) == FieldKind.DOUBLE) {
      callStatic(code, "java/lang/Double", "longBitsToDouble", "(J)D");
    }
  }

  private void toBits(MethodVisitor code, int field) {
    if (kind(field) == FieldKind.FLOAT) {
      callStatic(code, "java/lang/Float", "floatToIntBits", "(F)I");
    } else if (kind(field) == FieldKind.DOUBLE) {
      callStatic(code, "java/lang/Double", "doubleToLongBits", "(D)J");
    }
    if (storage(field).getSize() == 1) {
      code.visitInsn(I2L);
    }
  }

  private void endByThrowing(MethodVisitor code, String factory) {
    code.visitLdcInsn(schema.name());
    callStatic(code, self, factory, "(Ljava/lang/String;)Ljava/lang/RuntimeException;");
    end(code, ATHROW);
  }

  private MethodVisitor method(String name, String descriptor) {
    return out.visitMethod(ACC_PUBLIC, name, descriptor, null, null);
  }

  private FieldKind kind(int field) {
    return schema.fields().get(field).kind();
  }

  private Type storage(int field) {
    return Type.getType(kind(field).storage);
  }

  private String base() {
    return Type.getInternalName(mode.base);
  }

  private static void callStatic(MethodVisitor code, String owner, String name, String type) {
    code.visitMethodInsn(INVOKESTATIC, owner, name, type, false);
  }

  private static void end(MethodVisitor code, int lastInstruction) {
    code.visitInsn(lastInstruction);
    code.visitMaxs(0, 0);
  }
}
