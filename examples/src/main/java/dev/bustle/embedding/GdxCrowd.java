package dev.bustle.embedding;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A libGDX application that draws a crowd. libGDX owns the loop and the window, and a tick runs on
 * Bustle's workers while the frame before it is drawn. Hand it to any libGDX backend for the JVM.
 */
public final class GdxCrowd extends ApplicationAdapter {
  static final float TICK = 1 / 30f;

  private static final String HALL =
      "POLYGON ((0 0, 32 0, 32 24, 0 24, 0 0), (14 8, 18 8, 18 16, 14 16, 14 8))";

  private final JobSystem jobs = JobSystem.create();
  private final Crowd crowd = crossing(jobs);
  private final FloatBuffer xyz = FloatBuffer.allocate(3 * crowd.size());
  private final Vec3 origin = crowd.mesh().origin();
  private @Nullable ShapeRenderer shapes;
  private float owed;

  static Crowd crossing(JobSystem jobs) {
    Crowd crowd = Crowd.create(jobs, NavMesh.fromWkt(HALL), CrowdSettings.defaults());
    for (int x = 1; x <= 10; x++) {
      for (int z = 2; z < 22; z++) {
        Agent agent = crowd.add(new Vec3(x, 0, z), AgentSettings.defaults());
        crowd.send(agent, Goal.rectangle(new Vec3(24, 0, 2), new Vec3(31, 0, 22)));
      }
    }
    return crowd;
  }

  @Override
  public void render() {
    crowd.copyPositionsTo(xyz.clear());
    JobHandle ticks = JobHandle.NONE;
    for (owed += Math.min(0.25f, Gdx.graphics.getDeltaTime()); owed >= TICK; owed -= TICK) {
      ticks = crowd.schedule(TICK, ticks);
    }
    draw();
    ticks.complete();
  }

  private void draw() {
    if (shapes == null) {
      shapes = new ShapeRenderer();
      shapes.getProjectionMatrix().setToOrtho2D(0, 0, 32, 24);
    }

    ScreenUtils.clear(0.05f, 0.07f, 0.1f, 1);
    shapes.begin(ShapeRenderer.ShapeType.Filled);
    shapes.setColor(0.3f, 0.35f, 0.45f, 1);
    shapes.rect(14, 8, 4, 8);
    shapes.setColor(1, 0.6f, 0.2f, 1);
    // Bulk positions are relative to the level's origin.
    for (int i = 0; i < xyz.position(); i += 3) {
      shapes.circle(
          xyz.get(i) + (float) origin.x(), xyz.get(i + 2) + (float) origin.z(), 0.25f, 12);
    }
    shapes.end();
  }

  Crowd crowd() {
    return crowd;
  }

  @Override
  public void dispose() {
    if (shapes != null) {
      shapes.dispose();
    }
    jobs.close();
  }
}
