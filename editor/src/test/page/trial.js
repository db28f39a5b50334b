// The paper's user trial: sand, water, gas, and lava that turns water to gas.
import assert from "node:assert/strict";
import { join } from "node:path";

export const trial = {
  async "a first visit has starter materials in a painted world"({ user }) {
    assert.deepEqual(await user.names(), ["Empty", "Sand", "Water", "Wall", "Moss", "Spark"]);
    assert.ok(await user.page.getByText("Press New material").isVisible());
    await user.until(async () => (await user.count("Wall")) > 0);
    await user.pause();
    assert.equal(await user.page.locator("#materials .faulty").count(), 0);
    await user.startOver("Start with nothing");
    assert.deepEqual(await user.names(), ["Empty"]);
  },

  async "water and gas come from recipes, and a new material is the selected one"({ user }) {
    await user.add("Water");
    assert.equal(await user.selected(), "Water");
    await user.press("Flow like water");
    await user.add("Gas");
    await user.press("Rise like gas");
    await user.paint("Gas", [120, 30]);
    assert.ok(await user.page.getByText("You made a material!").isVisible());
  },

  async "sand is built block by block, and changes the sand already painted"({ user }) {
    await user.add("Sand");
    await user.paint("Sand", [30, 150]);
    await user.step();
    assert.equal(await user.filled(28, 145, 5, 1), 1);

    await user.drag("If", "controls_if", await user.under(/^in.every.step/));
    await user.drag("Do", "swap", await user.under("if"));
    await user.saved();
    await user.step();
    assert.equal(await user.filled(28, 145, 5, 1), 0);

    await user.clickOn(user.block("group_particle").locator("> .blocklyImageField"));
    await user.choose(user.block("particle", 1), "Water");
    await user.clickOn(user.block("controls_if").locator("> .blocklyImageField").last());
    await user.drag("Repeat", "randomTransformation", await user.under("else"));
    await user.drag("If", "controls_if", await user.under(/^pick.one/));
    await user.drag("Do", "swap", await user.under("if", 1));
    const slide = user.block("randomTransformation");
    for (const type of ["particle_in_direction", "swap"]) {
      await user.choose(slide.locator(`g.${type} > g.direction`), /below right/);
    }
    assert.equal(await user.blocks.locator(".loose").count(), 0);
  },

  async "lava is a copy of sand that boils water"({ user }) {
    await user.add("Lava", "Copy");
    await user.clickOn(user.blocks.locator(".colour-field").first());
    await user.press("#f03e3e");
    await user.drag("Recipes", "for_each_transformation", await user.under(/^in.every.step/));
    await user.choose(user.block("change_into").locator("> g.particle"), "Gas");
    await user.saved();
  },

  async "sand piles up, and water on lava rises as gas"({ user }) {
    await user.paint("Lava", [100, 176], [220, 176]);
    await user.paint("Water", [160, 150]);
    await user.step();
    const [water, gas, sand] = await Promise.all(
      ["Water", "Gas", "Sand"].map((m) => user.count(m)),
    );
    assert.ok(water > 50);
    await user.press("Play");
    await user.until(async () => (await user.count("Gas")) === gas + water);
    // The brush is 11 cells wide, so only sliding makes a base of 13.
    await user.until(async () => (await user.filled(24, 179, 13, 1)) === 1);
    await user.until(async () => (await user.filled(0, 0, 240, 20)) * 4800 > gas + water / 2);
    await user.pause();
    assert.deepEqual([await user.count("Water"), await user.count("Sand")], [0, sand]);
  },

  async "the save opens again as it was"({ user, scratch }) {
    const saved = await user.save(join(scratch, "trial.json"));
    assert.equal(saved.version, 1);
    await user.startOver("Start with nothing");
    await user.open(join(scratch, "trial.json"));
    await user.chip("Lava").waitFor();
    assert.deepEqual(await user.names(), ["Empty", "Water", "Gas", "Sand", "Lava"]);
    assert.deepEqual(await user.save(join(scratch, "again.json")), saved);
  },
};
