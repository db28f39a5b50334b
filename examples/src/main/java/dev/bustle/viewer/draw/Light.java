package dev.bustle.viewer.draw;

import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.gl.Shader;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A sun, the light of the sky, and a haze that hides most of what is beyond a distance.
 *
 * @param toSun of any length; for a lamp on the camera, give the way from the scene to the eye
 */
public record Light(Vector3fc toSun, int sun, int sky, int haze, float hazeDistance) {
  public Light {
    toSun = new Vector3f(toSun).normalize();
  }

  public static Light daylight() {
    return new Light(new Vector3f(-0.55f, 0.8f, 0.4f), 0xff786a4a, 0xffadb5cb, Colours.NIGHT, 1e9f);
  }

  public Light from(Vector3fc direction) {
    return new Light(direction, sun, sky, haze, hazeDistance);
  }

  public Light withHaze(int colour, float distance) {
    return new Light(toSun, sun, sky, colour, distance);
  }

  /** Gives a shader what {@code /light.glsl} declares. */
  public Shader applyTo(Shader shader) {
    return shader
        .set("toSun", toSun)
        .colour("sunColour", sun)
        .colour("skyColour", sky)
        .colour("hazeColour", haze)
        .set("hazeDistance", hazeDistance);
  }
}
