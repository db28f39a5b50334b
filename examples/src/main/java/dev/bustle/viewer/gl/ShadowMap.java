package dev.bustle.viewer.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shadows that the sun casts of things that never move, drawn once. */
public final class ShadowMap {
  private static final int TEXELS = 2048;

  private final int texture = glGenTextures();
  private final int framebuffer = glGenFramebuffers();
  private final Matrix4f sunView = new Matrix4f();
  private float texelMetres;

  public ShadowMap() {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(
        GL_TEXTURE_2D,
        0,
        GL_DEPTH_COMPONENT24,
        TEXELS,
        TEXELS,
        0,
        GL_DEPTH_COMPONENT,
        GL_FLOAT,
        (FloatBuffer) null);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  }

  /** Has the casters within a box drawn, through the matrix that it passes on. */
  public void cast(Vector3fc toSun, Vector3fc min, Vector3fc max, Consumer<Matrix4fc> casters) {
    Vector3f low = new Vector3f();
    Vector3f high = new Vector3f();
    Matrix4f turn = new Matrix4f().lookAlong(new Vector3f(toSun).negate(), new Vector3f(0, 0, 1));
    turn.transformAab(min, max, low, high);
    sunView.setOrtho(low.x, high.x, low.y, high.y, -high.z, -low.z).mul(turn);
    texelMetres = Math.max(high.x - low.x, high.y - low.y) / TEXELS;

    int frame = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
    int[] viewport = new int[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, TEXELS, TEXELS);
    Target.clear(0);
    casters.accept(sunView);
    glBindFramebuffer(GL_FRAMEBUFFER, frame);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
  }

  /** Gives a shader what {@code /shadow.glsl} declares. */
  public Shader applyTo(Shader shader) {
    return shader
        .texture("shadows", 1, texture)
        .set("sunView", sunView)
        .set("shadowTexel", texelMetres);
  }
}
