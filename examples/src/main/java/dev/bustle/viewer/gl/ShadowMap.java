package dev.bustle.viewer.gl;

import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shadows that the sun casts of things that never move, drawn once. */
public final class ShadowMap {
  private static final int TEXELS = 2048;

  private final RenderTexture depths = RenderTexture.ofDepths();
  private final Matrix4f sunView = new Matrix4f();
  private float texelMetres;

  /** Has the casters within a box drawn, through the matrix that it passes on. */
  public void cast(Vector3fc toSun, Vector3fc min, Vector3fc max, Consumer<Matrix4fc> casters) {
    Vector3f low = new Vector3f();
    Vector3f high = new Vector3f();
    Matrix4f turn = new Matrix4f().lookAlong(new Vector3f(toSun).negate(), new Vector3f(0, 0, 1));
    turn.transformAab(min, max, low, high);
    sunView.setOrtho(low.x, high.x, low.y, high.y, -high.z, -low.z).mul(turn);
    texelMetres = Math.max(high.x - low.x, high.y - low.y) / TEXELS;
    depths.draw(TEXELS, TEXELS, () -> casters.accept(sunView));
  }

  /** Gives a shader what {@code /shadow.glsl} declares. */
  public Shader applyTo(Shader shader) {
    return shader
        .texture("shadows", 1, depths.texture())
        .set("sunView", sunView)
        .set("shadowTexel", texelMetres);
  }
}
