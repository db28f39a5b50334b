import "./browser-globals.js";
import fc from "fast-check";
import assert from "node:assert/strict";
import { test } from "node:test";
import { anyOf, change, sees, when } from "../../main/page/blocks/build";
import { STARTER, onlyEmpty, starters } from "../../main/page/blocks/recipes";
import { copyOf, create, objection, remove, replace } from "../../main/page/model/edits";
import { EMPTY, coloursOf, mapReferences, nameOf } from "../../main/page/model/material";
import { merge } from "../../main/page/model/merge";
import { readSave, writeSave } from "../../main/page/model/save";
import { Store } from "../../main/page/model/store";
import { rebase } from "../../main/page/server/unsent";

const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 200 });
const names = (materials) => materials.map(nameOf);
const plain = (key, colour = "#000000") => create(key, key, colour);

/** What a material's blocks name, as the positions in a save say. */
function namedBy(materials, name) {
  const entries = JSON.parse(writeSave(materials)).materials;
  const text = JSON.stringify(entries.find((entry) => entry.display_name === name));
  return [...text.matchAll(/"PARTICLE":"(.*?)"/g)].map(([, at]) => entries[at]?.display_name);
}

/** For each of five keys, absent or one of three colours. */
const versions = fc.array(fc.constantFrom(undefined, "#000001", "#000002", "#000003"), {
  minLength: 5,
  maxLength: 5,
});
const setOf = (colours) => [
  ...onlyEmpty(),
  ...colours.flatMap((colour, key) => (colour ? [plain(`m${key}`, colour)] : [])),
];

test("a merge keeps what a table of all cases says", () => {
  check(versions, versions, versions, (base, mine, theirs) => {
    const merged = merge(setOf(base), setOf(mine), setOf(theirs));
    assert.equal(merged[0].key, EMPTY);
    base.forEach((was, key) => {
      const changes = [mine[key], theirs[key]].filter((colour) => colour !== was);
      const expected = new Set((changes.length > 0 ? changes : [was]).filter(Boolean));
      const kept = merged.filter((material) => nameOf(material).startsWith(`m${key}`));
      assert.deepEqual(kept.map((material) => coloursOf(material)[0]).sort(), [...expected].sort());
    });
  });
});

test("an edit that arrived unconfirmed is no rival of the next", () => {
  const [base, sent, mine] = ["#000001", "#000002", "#000003"].map((colour) => setOf([colour]));
  assert.deepEqual(rebase({ base, sent, mine }, sent), mine);
  assert.deepEqual(rebase({ base, sent, mine }, base), mine);
});

test("undo and redo retrace any changes", () => {
  check(fc.uniqueArray(versions, { minLength: 2, selector: String }), (history) => {
    const sets = history.map(setOf);
    const store = new Store(sets[0], EMPTY);
    sets.slice(1).forEach((set) => store.change(set));
    for (const set of sets.slice(0, -1).reverse()) {
      store.undo();
      assert.deepEqual(store.materials, set);
    }
    assert.equal(store.canUndo, false);
    while (store.canRedo) store.redo();
    assert.deepEqual(store.materials, sets.at(-1));
  });
});

test("undo leaves another tab's work alone, and takes a gesture back whole", () => {
  const store = new Store(setOf(["#000001"]), "m0");
  for (const colour of ["#000002", "#000003"]) {
    store.change(replace(store.materials, plain("m0", colour)), { gesture: 1 });
  }
  store.adopt([...store.materials, plain("theirs")]);
  store.undo();
  assert.deepEqual(store.materials, [...setOf(["#000001"]), plain("theirs")]);
});

test("references follow their materials through a deletion", () => {
  const body = when([[sees("UP", anyOf("a", "b", "c")), change("UP", "b")]]);
  const set = [...onlyEmpty(), ...["a", "b", "c"].map((key) => plain(key))];
  set.push(create("user", "user", "#000000", body));
  // The first is the socket's own block, which the list covers.
  assert.deepEqual(namedBy(set, "user"), ["a", "a", "b", "c", "b"]);
  assert.deepEqual(namedBy(remove(set, "b"), "user"), ["a", "a", "c", undefined]);
});

test("a copy spreads itself, and has a name of its own", () => {
  let set = starters();
  const spark = set.find(({ key }) => key === STARTER.spark);
  for (let copies = 0; copies < 2; copies++) set = [...set, copyOf(spark, set)];
  assert.deepEqual(names(set).slice(-2), ["Spark copy", "Spark copy 2"]);
  assert.deepEqual(
    namedBy(set, "Spark copy"),
    namedBy(set, "Spark").map((name) => (name === "Spark" ? "Spark copy" : name)),
  );
});

test("names that the engine would confuse are refused", () => {
  for (const name of ["", "  ", " sAND ", "Air", "x".repeat(65)]) {
    assert.ok(objection(name, STARTER.wall, starters()), name);
  }
  assert.equal(objection("WALL", STARTER.wall, starters()), undefined);
});

test("a save reads back as it was, whatever its names", () => {
  check(fc.string({ unit: "binary", minLength: 1 }), (name) => {
    const set = [...starters(), create("key", name, "#123456")];
    assert.deepEqual(readSave(writeSave(set)), set);
  });
});

test("a save that was edited by hand is completed once, and then stays the same", () => {
  const top = '{"type":"particle_base","id":"twin","fields":{"NAME":"Twin"}}';
  const twin = `{"blockly_workspace":{"blocks":{"blocks":[${top},{"type":"particle"}]}}}`;
  const set = readSave(`\ufeff[\r\n// Mine\r\n{"display_name":"Empty"},${twin},${twin},]`);
  assert.deepEqual(names(set), ["Empty", "Twin", "Twin"]);
  assert.equal(new Set(set.map(({ key }) => key)).size, 3);
  mapReferences(set[1], (to) => assert.equal(to, "-1"));
  assert.equal(writeSave(readSave(writeSave(set))), writeSave(set));
});
