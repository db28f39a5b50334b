package dev.bustle.entities.view;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.schema.Declarations;
import dev.bustle.entities.schema.FieldKind;
import dev.bustle.entities.schema.Schema;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * A component's class, and the views generated for it. Only that class refers to this, so both go
 * with their class loader. Any thread may use it.
 */
@SuppressWarnings("EnumOrdinal") // An array by mode is on the path of every view.
public final class ComponentClass {
  /** HotSpot inlines nothing that ran under 250 times, and a loop opens a view once a chunk. */
  private static final int CALLS_TO_INLINE = 300;

  private static final Module BUSTLE = ComponentClass.class.getModule();
  private static final Object[] NO_COLUMNS = {};
  private static final MethodType CONSTRUCTOR =
      MethodType.methodType(void.class, Object[].class, int.class);
  private static final ClassValue<ComponentClass> ALL =
      new ClassValue<>() {
        @Override
        protected ComponentClass computeValue(Class<?> type) {
          return new ComponentClass(type);
        }
      };

  public final Class<?> type;
  public final Schema schema;
  public final boolean hasOnlyLongs;
  private final @Nullable Cursor[] prototypes = new Cursor[Mode.values().length];
  private @Nullable LeasedView leased;
  private MethodHandles.@Nullable Lookup lookup;

  private static final class ViewLoader extends ClassLoader {
    ViewLoader(ClassLoader parent) {
      super(parent);
    }

    Class<?> define(byte[] code) {
      BUSTLE.addExports(Cursor.class.getPackageName(), getUnnamedModule());
      return defineClass(null, code, 0, code.length);
    }
  }

  private ComponentClass(Class<?> type) {
    this.type = type;
    schema = Declarations.read(type);
    hasOnlyLongs =
        !schema.fields().isEmpty()
            && schema.fields().stream().allMatch(f -> f.kind() == FieldKind.LONG);
  }

  public static ComponentClass of(Class<?> type) {
    return ALL.get(requireNonNull(type, "A component's class is null."));
  }

  /** Defines the views through a lookup from the component's own module. */
  public synchronized void admit(MethodHandles.Lookup caller) {
    if (schema.kind().isObject()) {
      return; // It has no views, and may be an array's class, which no lookup can enter.
    }
    try {
      BUSTLE.addReads(type.getModule());
      lookup = MethodHandles.privateLookupIn(type, caller);
    } catch (IllegalAccessException e) {
      throw new IllegalArgumentException(
          "That lookup cannot reach %s. Pass MethodHandles.lookup() from the component's own module."
              .formatted(type.getName()),
          e);
    }
  }

  /** Checks that views can be generated. */
  public synchronized void requireAccess() {
    if (lookup != null || schema.kind().isObject()) {
      return;
    }
    if (type.getModule() == BUSTLE || type.getModule().isOpen(type.getPackageName(), BUSTLE)) {
      admit(MethodHandles.lookup());
    } else if (!isExported(type)
        || !Declarations.getters(type).values().stream()
            .allMatch(getter -> isExported(getter.getReturnType()))) {
      throw new IllegalArgumentException(
          "%s, or an enum in it, is not public or not exported. Call world.register(MethodHandles.lookup(), %s.class) first."
              .formatted(type.getName(), type.getSimpleName()));
    }
  }

  public Cursor cursor(boolean writable) {
    return prototype(writable ? Mode.WRITE : Mode.READ);
  }

  /** Returns what opens the caller's views. */
  public LeasedView leased() {
    LeasedView known = leased;
    if (known == null) {
      known = (LeasedView) prototype(Mode.LEASED);
      leased = known;
    }
    return known;
  }

  public Object packed(Cells cells, int first) {
    PackedView view = (PackedView) prototype(Mode.PACKED).openCursor(NO_COLUMNS, 0);
    view.cells = cells;
    view.first = first;
    return view;
  }

  private Cursor prototype(Mode mode) {
    Cursor known = prototypes[mode.ordinal()];
    return known != null ? known : generate(mode);
  }

  private synchronized Cursor generate(Mode mode) {
    Cursor prototype = prototypes[mode.ordinal()];
    if (prototype == null) {
      Object[] none = new Object[schema.fields().size()];
      try {
        Class<?> view = define(mode);
        // Reflection cannot reach a view in a package that its module does not export.
        MethodHandles.Lookup maker = lookup != null ? lookup : MethodHandles.publicLookup();
        prototype = (Cursor) maker.findConstructor(view, CONSTRUCTOR).invoke(none, 0);
      } catch (RuntimeException | Error e) {
        throw e;
      } catch (Throwable e) {
        throw new LinkageError("No view could be made for " + type.getName(), e);
      }
      for (int i = 0; i < CALLS_TO_INLINE; i++) {
        prototype.openCursor(none, 0).closeCursor();
      }
      prototypes[mode.ordinal()] = prototype;
    }
    return prototype;
  }

  private Class<?> define(Mode mode) throws IllegalAccessException {
    requireAccess();
    byte[] code = ViewWriter.write(type, schema, mode, type.getName() + "$$" + mode);
    if (lookup == null) {
      return new ViewLoader(type.getClassLoader()).define(code);
    }
    BUSTLE.addExports(Cursor.class.getPackageName(), type.getModule());
    return lookup.defineClass(code);
  }

  private static boolean isExported(Class<?> type) {
    return Modifier.isPublic(type.getModifiers())
        && type.getModule().isExported(type.getPackageName());
  }
}
