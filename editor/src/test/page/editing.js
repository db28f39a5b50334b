// Changing materials, and opening files. It goes on from the trial.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const MARKUP = `<img src=x onerror=alert(1)>%{BKY_X}"'&amp;`;

const PAPERS_BLOCKS = `controls_if swap copy_myself change_into randomTransformation
  for_each_transformation rotated_by repeat_n_times every_n_frames increase_by set_to
  particle_in_direction touching number_of one_in_chance comparison bool_comparison not boolean
  direction particle group_particle type_of particle_properties custom_field_slider
  custom_field_slider_positive math_operation random_from note`.split(/\s+/);

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export const editing = {
  async "a renamed material keeps its cells and references, and its name stays text"({ user }) {
    await user.paint("Gas", [60, 60]);
    await user.step();
    const cells = await user.count("Gas");
    await user.add(MARKUP, "Rename");
    await user.saved();
    await user.step();
    assert.equal(await user.count(MARKUP), cells);
    await user.select("Lava");
    await user.sees(".blocklySvg g.change_into", MARKUP.slice(0, 10));
    await user.choose(user.block("change_into").locator("> g.particle"), MARKUP);
    assert.equal(await user.page.locator("img[src=x]").count(), 0);
    await user.page.keyboard.press("Control+z");
    assert.equal(await user.selected(), "Gas");
  },

  async "a name that is taken is refused, with the reason"({ user }) {
    await user.press("Rename");
    await user.type("water");
    await user.sees("#toast", "is taken");
    assert.equal(await user.selected(), "Gas");
  },

  async "a deleted material leaves a mark where it was used, until it is undone"({ user }) {
    const cells = await user.count("Gas");
    await user.press("Delete");
    await user.select("Lava");
    await user.sees(".blocklySvg g.change_into.faulty", /deleted.material/);
    await user.sees("#notes", "no longer exists");
    await user.press("Undo");
    await user.until(async () => (await user.count("Gas")) === cells);
    await user.page.locator("#materials .faulty").waitFor({ state: "detached" });
  },

  async "reaching too far is refused on its block"({ user }) {
    await user.add("Rocket");
    await user.drag("Repeat", "repeat_n_times", await user.under(/^in.every.step/));
    await user.drag("Do", "swap", await user.under("repeat"));
    await user.clickOn(user.block("custom_field_slider_positive"));
    await user.type("50");
    await user.blocks.locator("g.swap.faulty, g.repeat_n_times.faulty").waitFor();
    await user.sees("#materials .faulty", "Rocket");
    await user.press("Undo");
    await user.blocks.locator(".faulty").waitFor({ state: "detached" });
  },

  async "every drawer opens, and together they hold every block"({ user }) {
    const types = new Set();
    for (const drawer of await user.page.locator(".blocklyToolboxCategory").all()) {
      await drawer.click();
      const blocks = user.page.locator(".blocklyToolboxFlyout g.blocklyBlock");
      const classes = await blocks.evaluateAll((all) => all.flatMap((b) => [...b.classList]));
      classes.forEach((type) => types.add(type));
    }
    assert.deepEqual(
      PAPERS_BLOCKS.filter((type) => !types.has(type)),
      [],
    );
  },

  async "a bad file is refused, and changes nothing"({ user }) {
    const before = await user.names();
    const unknown = { blockly_workspace: { blocks: { blocks: [{ type: "teleport" }] } } };
    for (const [text, reason] of [
      ["[\n{", "bad.json, line 2"],
      ['{"version":2,"materials":[]}', "version 2"],
      [JSON.stringify([unknown]), "teleport"],
      [Buffer.from("[]", "utf16le"), "UTF-8"],
    ]) {
      await user.open(file("bad.json", text));
      await user.sees("#message[open]", reason);
      await user.press("OK");
    }
    assert.deepEqual(await user.names(), before);
  },

  async "a file that was edited by hand shows the blocks that run"({ user, scratch }) {
    const text = readFileSync(join(scratch, "trial.json"), "utf8").replaceAll('"DOWN"', '"down"');
    await user.open(file("typed.json", `\ufeff// Mine\r\n${text.replace("\n]", ",]")}`));
    await user.sees("#toast", "typed.json");
    assert.match(await user.block("direction").textContent(), /below$/);
  },

  async "the paper's saves open unchanged"({ user, scratch }, t) {
    const folder = join(process.env.BUSTLE_TEST_DATA ?? "", "blocks");
    if (!existsSync(join(folder, "base.json"))) return t.skip("BUSTLE_TEST_DATA holds no blocks");
    for (const name of ["base.json", "solution.json"]) {
      const entries = JSON.parse(readFileSync(join(folder, name), "utf8"));
      await user.open(join(folder, name));
      await user.sees("#toast", name);
      await user.saved();
      assert.equal(await user.page.locator("#materials .faulty").count(), 0);
      assert.deepEqual((await user.save(join(scratch, name))).materials, entries);
    }
    await user.add("Dune", "Rename");
    const [, dune] = (await user.save(join(scratch, "renamed.json"))).materials;
    const [, sand] = JSON.parse(readFileSync(join(folder, "solution.json"), "utf8"));
    sand.display_name = sand.blockly_workspace.blocks.blocks[0].fields.NAME = "Dune";
    assert.deepEqual(dune, sand);
  },
};
