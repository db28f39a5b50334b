package dev.bustle.sand.gpu.gl;

import static org.lwjgl.egl.EGL15.*;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTPlatformBase.eglGetPlatformDisplayEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;

import dev.bustle.sand.gpu.GlContext;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;

/** A context with no window, on the first of EGL's devices that has OpenGL 4.3. */
public final class EglContext implements GlContext {
  private static final int MOST_DEVICES = 32;
  private static final int[] CONFIG = {
    EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE
  };
  private static final int[] VERSION = {
    EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE
  };

  private long display = EGL_NO_DISPLAY;
  private long context = EGL_NO_CONTEXT;

  @Override
  public void makeCurrent() {
    PointerBuffer devices = BufferUtils.createPointerBuffer(MOST_DEVICES);
    int[] count = {0};
    if (EGL.getCapabilities().eglQueryDevicesEXT == 0
        || !eglQueryDevicesEXT(devices, count)
        || count[0] == 0) {
      throw GlThread.unavailable("EGL finds no graphics card");
    }
    for (int device = 0; device < count[0]; device++) {
      if (tryDevice(devices.get(device))) {
        return;
      }
      release();
    }
    throw GlThread.unavailable("no graphics card that EGL finds has them");
  }

  /** The display stays initialised, since the whole process shares it. */
  @Override
  public void release() {
    if (context != EGL_NO_CONTEXT) {
      eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
      eglDestroyContext(display, context);
      eglReleaseThread();
      context = EGL_NO_CONTEXT;
    }
  }

  private boolean tryDevice(long device) {
    display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, (IntBuffer) null);
    PointerBuffer config = BufferUtils.createPointerBuffer(1);
    int[] found = {0};
    if (display == EGL_NO_DISPLAY
        || !eglInitialize(display, new int[1], new int[1])
        || !eglBindAPI(EGL_OPENGL_API)
        || !eglChooseConfig(display, CONFIG, config, found)
        || found[0] == 0) {
      return false;
    }
    context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, VERSION);
    return context != EGL_NO_CONTEXT
        && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
  }
}
