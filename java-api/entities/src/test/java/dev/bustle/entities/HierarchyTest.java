package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.entities.Parts.Follows;
import dev.bustle.entities.Parts.Hit;
import dev.bustle.entities.Parts.Label;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class HierarchyTest extends InAWorld {
  @Test
  void childrenKeepTheirOrderAndDieWithTheirParent() {
    Entity root = world.create();
    List<Entity> children = world.create(4);
    children.forEach(child -> world.setParent(child, root));
    Entity grandchild = world.create();
    world.setParent(grandchild, children.get(0));
    world.setParent(children.get(1), Entity.NONE);
    world.destroy(children.get(3));
    assertThat(world.children(root)).containsExactly(children.get(0), children.get(2));
    assertThat(world.get(children.get(0), Parent.class).nextSibling()).isEqualTo(children.get(2));
    assertThat(world.get(root, Children.class).last()).isEqualTo(children.get(2));
    world.destroy(root);
    assertThat(world.query().entities()).containsExactly(children.get(1));
  }

  @Test
  void transformsArePassedDownThroughTurnsScalesAndGaps() {
    Entity tank = placed(Entity.NONE, 10, 0, 0);
    world.get(tank, Transform.class).face(1, 0);
    world.get(tank, Transform.class).scale(2);
    Entity mount = world.create();
    world.setParent(mount, tank);
    Entity gun = placed(mount, 0, 1, 3);
    world.get(gun, Transform.class).face(1, 0);
    Entity muzzle = placed(gun, 0, 0, 1);
    Entity flag = placed(tank, 1, 0, 0);
    world.update(DT);
    assertAt(tank, 10, 0, 0);
    assertAt(gun, 16, 2, 0);
    assertAt(muzzle, 16, 2, -2);
    assertAt(flag, 10, 0, -2);
    assertThat(world.get(flag, WorldTransform.class).yaw())
        .isCloseTo((float) Math.PI / 2, within(1e-5f));
  }

  @RepeatedTest(10)
  void composedTurnsAgreeWithTurningTwice(RepetitionInfo repetition) {
    Random random = new Random(repetition.getCurrentRepetition());
    Entity top = placed(Entity.NONE, 0, 0, 0);
    Entity middle = placed(top, 0, 0, 0);
    Entity tip = placed(middle, 1, 2, 3);
    double[] point = {1, 2, 3};
    for (Entity joint : List.of(middle, top)) {
      double[] axis = {random.nextGaussian(), random.nextGaussian(), random.nextGaussian()};
      double length = Math.sqrt(dot(axis, axis));
      Arrays.setAll(axis, i -> axis[i] / length);
      double angle = random.nextDouble(6);
      Transform turn = world.get(joint, Transform.class);
      turn.qw((float) Math.cos(angle / 2));
      turn.qx((float) (axis[0] * Math.sin(angle / 2)));
      turn.qy((float) (axis[1] * Math.sin(angle / 2)));
      turn.qz((float) (axis[2] * Math.sin(angle / 2)));
      point = rodrigues(point, axis, angle);
    }
    world.update(DT);
    assertAt(tip, point[0], point[1], point[2]);
  }

  @Test
  void aChainOfAHundredThousandIsPlacedAndCopied() {
    Entity root = placed(Entity.NONE, 1, 0, 0);
    Entity last = root;
    for (int i = 1; i < 100_000; i++) {
      last = placed(last, 1, 0, 0);
    }
    world.update(DT);
    assertAt(last, 100_000, 0, 0);
    world.instantiate(root);
    assertThat(world.size()).isEqualTo(200_000);
  }

  @Test
  void eachCopyOfAPrefabHasItsOwnBuffersObjectsAndLinks() {
    world.register(Label.class, Label.CODEC);
    Entity outsider = world.create();
    Entity prefab = world.create(Follows.class, Hit.class);
    Entity part = world.create(Follows.class);
    world.setParent(part, prefab);
    world.add(prefab, Prefab.class);
    world.set(prefab, Label.class, new Label("orc"));
    world.get(prefab, Follows.class).leader(outsider);
    world.get(part, Follows.class).leader(prefab);
    world.buffer(prefab, Hit.class).add().from(part);

    List<Entity> copies = world.instantiate(prefab, 4500);
    world.buffer(copies.get(0), Hit.class).get(0).amount(5);
    world.get(copies.get(0), Label.class).text = "chief";

    assertThat(world.query().with(Prefab.class).entities()).containsExactlyInAnyOrder(prefab, part);
    assertThat(world.query().count()).isEqualTo(9001);
    for (Entity copy : copies.subList(1, 4500)) {
      Entity child = world.children(copy).get(0);
      assertThat(world.get(copy, Follows.class).leader()).isEqualTo(outsider);
      assertThat(world.get(child, Follows.class).leader()).isEqualTo(copy);
      assertThat(world.buffer(copy, Hit.class).get(0))
          .extracting(Hit::from, Hit::amount)
          .containsExactly(child, 0);
      assertThat(world.get(copy, Label.class).text).isEqualTo("orc");
    }
  }

  private Entity placed(Entity parent, float x, float y, float z) {
    Entity entity = world.create(Transform.class, WorldTransform.class);
    world.get(entity, Transform.class).position(x, y, z);
    world.setParent(entity, parent);
    return entity;
  }

  private void assertAt(Entity entity, double x, double y, double z) {
    WorldTransform at = world.get(entity, WorldTransform.class);
    assertThat(new double[] {at.x(), at.y(), at.z()})
        .containsExactly(new double[] {x, y, z}, within(1e-4));
  }

  private static double[] rodrigues(double[] v, double[] k, double angle) {
    double[] turned = new double[3];
    for (int i = 0; i < 3; i++) {
      double cross = k[(i + 1) % 3] * v[(i + 2) % 3] - k[(i + 2) % 3] * v[(i + 1) % 3];
      turned[i] =
          v[i] * Math.cos(angle)
              + cross * Math.sin(angle)
              + k[i] * dot(k, v) * (1 - Math.cos(angle));
    }
    return turned;
  }

  private static double dot(double[] a, double[] b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  }
}
