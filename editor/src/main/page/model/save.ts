// The text of a save: ours, or the paper's bare array.
import JSON5 from "json5";
import { EMPTY, MISSING, TOP_BLOCK, fieldOf, mapBlocks, mapReferences } from "./material";
import { nameOf, topBlock, withTopBlock } from "./material";
import type { BlockState, Material, Materials } from "./material";

const VERSION = 1;

interface Entry {
  display_name?: string;
  blockly_workspace?: { blocks?: { blocks?: BlockState[] } } | null;
}

/** Reads a save that the server has accepted. One text always gives the same materials. */
export function readSave(text: string): Materials {
  const save = JSON5.parse<Entry[] | { materials: Entry[] }>(text);
  const keys = new Set([EMPTY, MISSING]);
  const materials = (Array.isArray(save) ? save : save.materials).map((entry, index) => {
    const material = withIds(readEntry(entry));
    if (index === 0) return material;
    let key = topBlock(material).id ?? "";
    while (keys.has(key)) key += `-${index}`;
    keys.add(key);
    return { ...withTopBlock(material, { id: key }), key };
  });
  const keyAt = (index: string): string | undefined =>
    /^\d+$/.test(index.trim()) ? materials[Number(index)]?.key : undefined;
  return materials.map((material) => mapReferences(material, (to) => keyAt(to) ?? MISSING));
}

export function writeSave(materials: Materials): string {
  const indices = new Map(materials.map(({ key }, index) => [key, String(index)]));
  const entries = materials.map((material) => {
    const { blocks, extras } = mapReferences(material, (to) => indices.get(to) ?? MISSING);
    return JSON.stringify({
      display_name: nameOf(material),
      ...extras.entry,
      blockly_workspace: { ...extras.workspace, blocks: { languageVersion: 0, blocks } },
    });
  });
  return `{"version":${VERSION},"materials":[\n${entries.join(",\n")}\n]}\n`;
}

/** The server marks a block by its id, so each needs one. */
export function withIds(material: Material): Material {
  let count = 0;
  return mapBlocks(material, (block) =>
    typeof block.id === "string" && block.id !== "" ? block : { ...block, id: `b${count++}` },
  );
}

function readEntry({ display_name: name, blockly_workspace: saved, ...entry }: Entry): Material {
  const { blocks: state, ...workspace } = saved ?? {};
  const found = state?.blocks ?? [];
  const hasTop = found.some((block) => block.type === TOP_BLOCK);
  const blocks = hasTop ? found : [{ type: TOP_BLOCK, x: 0, y: 0 }, ...found];
  const material = { key: EMPTY, blocks, extras: { entry, workspace } };
  const top = topBlock(material);
  return fieldOf(top, "NAME") === ""
    ? withTopBlock(material, { fields: { ...top.fields, NAME: String(name ?? "") } })
    : material;
}
