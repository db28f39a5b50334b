package dev.bustle.ai.common;

import dev.bustle.entities.DynamicBuffer;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.UndeclaredThrowableException;

/**
 * Calls an entity's tick in a way that HotSpot cannot inline. A query's lambda that took in a whole
 * tree would be too big to inline into its loop, and every entity's handle would become garbage.
 */
public final class Outlined<A, R> {
  /** The tick of one entity. */
  public interface Body<A, R> {
    R tick(DynamicBuffer<?> state, long id, A agent, float dt);
  }

  /** HotSpot inlines through a handle only when that is a constant, and a field is none. */
  private final MethodHandle handle;

  public Outlined(Body<A, R> body) {
    MethodType type =
        MethodType.methodType(
            Object.class, DynamicBuffer.class, long.class, Object.class, float.class);
    try {
      handle = MethodHandles.lookup().findVirtual(Body.class, "tick", type).bindTo(body);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The method of Body was not found.", e);
    }
  }

  @SuppressWarnings("unchecked") // The handle is bound to a body that returns R.
  public R tick(DynamicBuffer<?> state, long id, A agent, float dt) {
    try {
      return (R) (Object) handle.invokeExact(state, id, (Object) agent, dt);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new UndeclaredThrowableException(e);
    }
  }
}
