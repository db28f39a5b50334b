package dev.bustle.viewer.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;

/**
 * A program from a GLSL resource. The file holds both stages, between {@code #ifdef VERTEX} and
 * {@code #ifdef FRAGMENT}. {@code PASS} declares what goes from one to the other, and {@code
 * #include "name"} takes a file from beside it, or with a leading slash from the kit's folder.
 */
public final class Shader {
  private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");
  private static final String KIT = "/dev/bustle/viewer";

  private final int program = glCreateProgram();
  private final Map<String, Integer> uniforms = new HashMap<>();
  private final FloatBuffer matrix = BufferUtils.createFloatBuffer(16);

  /** Compiles the resource of that name beside a class. */
  public Shader(Class<?> owner, String name) {
    String source = source(owner, name);
    attach(GL_VERTEX_SHADER, "#define VERTEX\n#define PASS out\n" + source, name);
    attach(GL_FRAGMENT_SHADER, "#define FRAGMENT\n#define PASS in\n" + source, name);
    glLinkProgram(program);
    if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
      throw new IllegalStateException(name + " does not link: " + glGetProgramInfoLog(program));
    }
  }

  private static String source(Class<?> owner, String name) {
    try (InputStream in = owner.getResourceAsStream(name.startsWith("/") ? KIT + name : name)) {
      String text = new String(requireNonNull(in, name).readAllBytes(), UTF_8);
      return INCLUDE
          .matcher(text)
          .replaceAll(line -> Matcher.quoteReplacement(source(owner, line.group(1))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void attach(int stage, String source, String name) {
    int shader = glCreateShader(stage);
    glShaderSource(shader, "#version 330 core\n" + source);
    glCompileShader(shader);
    if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
      throw new IllegalStateException(name + " does not compile: " + glGetShaderInfoLog(shader));
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }

  /** Makes it the current program, which the setters of uniforms need. */
  public Shader use() {
    glUseProgram(program);
    return this;
  }

  public Shader set(String name, int value) {
    glUniform1i(uniform(name), value);
    return this;
  }

  public Shader set(String name, float value) {
    glUniform1f(uniform(name), value);
    return this;
  }

  public Shader set(String name, float x, float y) {
    glUniform2f(uniform(name), x, y);
    return this;
  }

  public Shader set(String name, float x, float y, float z, float w) {
    glUniform4f(uniform(name), x, y, z, w);
    return this;
  }

  public Shader set(String name, Vector3fc value) {
    glUniform3f(uniform(name), value.x(), value.y(), value.z());
    return this;
  }

  public Shader set(String name, Matrix4fc value) {
    glUniformMatrix4fv(uniform(name), false, value.get(matrix));
    return this;
  }

  /** Sets a vec4 from 0xAARRGGBB. */
  public Shader colour(String name, int colour) {
    return set(
        name,
        Colours.red(colour),
        Colours.green(colour),
        Colours.blue(colour),
        Colours.alpha(colour));
  }

  /** Binds a 2D texture to a unit, and a sampler to that. */
  public Shader texture(String name, int unit, int texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
    return set(name, unit);
  }

  int attribute(String name) {
    return glGetAttribLocation(program, name);
  }

  private int uniform(String name) {
    Integer location = uniforms.get(name);
    if (location == null) {
      location = glGetUniformLocation(program, name);
      uniforms.put(name, location);
    }
    return location;
  }
}
