package dev.bustle.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.graphics.GL20;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Crowd;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class GdxCrowdTest {
  private static final int FLOATS_PER_VERTEX = 4;

  /** The corners that libGDX handed to OpenGL in the last frame. */
  private final Set<List<Float>> corners = new HashSet<>();

  @Test
  void libGdxDrawsEveryAgentWhereAPlainRunHasIt() throws Exception {
    GdxCrowd example = new GdxCrowd();
    CompletableFuture<Long> ticksDrawn = new CompletableFuture<>();
    Gdx.gl =
        Gdx.gl20 =
            (GL20)
                Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {GL20.class}, this::openGl);
    new HeadlessApplication(
        new ApplicationAdapter() {
          long drawn;

          @Override
          public void render() {
            try {
              if (drawn < 10) {
                corners.clear();
                drawn = example.crowd().ticks();
                example.render();
              } else {
                Gdx.app.exit();
              }
            } catch (RuntimeException e) {
              ticksDrawn.completeExceptionally(e);
              throw e;
            }
          }

          @Override
          public void dispose() {
            example.dispose();
            ticksDrawn.complete(drawn);
          }
        });
    long ticks = ticksDrawn.get();

    try (JobSystem jobs = JobSystem.create(1)) {
      Crowd plain = GdxCrowd.crossing(jobs);
      while (plain.ticks() < ticks) {
        plain.step(GdxCrowd.TICK);
      }
      assertThat(plain.agents())
          .hasSize(200)
          .map(plain::position)
          .allMatch(at -> corners.contains(List.of((float) at.x(), (float) at.z())));
    }
  }

  /**
   * Stands in for a driver, which the headless backend lacks: all succeeds, and vertices are kept.
   */
  private Object openGl(Object proxy, Method method, Object[] arguments) {
    if (method.getName().matches("glGet(Shader|Program)iv")) {
      boolean asksForStatus =
          List.of(GL20.GL_COMPILE_STATUS, GL20.GL_LINK_STATUS).contains((Integer) arguments[1]);
      ((IntBuffer) arguments[2]).put(0, asksForStatus ? 1 : 0);
    } else if (method.getName().equals("glBufferData")
        && arguments[2] instanceof ByteBuffer bytes) {
      FloatBuffer floats = bytes.asFloatBuffer();
      for (int i = 0; i < floats.limit(); i += FLOATS_PER_VERTEX) {
        corners.add(List.of(floats.get(i), floats.get(i + 1)));
      }
    }
    return method.getReturnType() == int.class ? 1 : null;
  }
}
