// What the buttons under the list of materials do.
import { EMPTY, LONGEST_NAME, MISSING, TOP_BLOCK, fieldOf, mapBlocks } from "./material";
import { mapReferences, nameOf, same, topBlock, withTopBlock } from "./material";
import type { BlockState, Material, Materials } from "./material";
import { shadeOf } from "./palette";
import { withIds } from "./save";

export function create(key: string, name: string, colour: string, body?: BlockState): Material {
  const top: BlockState = {
    type: TOP_BLOCK,
    id: key,
    x: 0,
    y: 0,
    deletable: false,
    fields: { NAME: name, COLOR: colour, COLOR2: key === EMPTY ? colour : shadeOf(colour) },
    ...(body && { inputs: { THEN: { block: body } } }),
  };
  return withIds({ key, blocks: [top], extras: { entry: {}, workspace: {} } });
}

export function replace(materials: Materials, material: Material): Materials {
  return materials.map((old) => (old.key === material.key ? material : old));
}

/** Returns a copy under a name of its own. Where the original names itself, so does the copy. */
export function copyOf(material: Material, among: Materials, suffix = "copy"): Material {
  const key = crypto.randomUUID();
  const NAME = freeName(`${nameOf(material).slice(0, LONGEST_NAME - 20)} ${suffix}`, among);
  const copy = withTopBlock(material, { id: key, fields: { ...topBlock(material).fields, NAME } });
  return { ...mapReferences(copy, (to) => (to === material.key && to !== EMPTY ? key : to)), key };
}

/** Deletes a material. It drops out of lists, and anywhere else leaves a gap to be filled. */
export function remove(materials: Materials, key: string): Materials {
  const others = materials.filter((material) => material.key !== key);
  return markGaps(others.map((material) => mapBlocks(material, (block) => unlisted(block, key))));
}

export function markGaps(materials: Materials): Materials {
  const keys = new Set(materials.map(({ key }) => key));
  return materials.map((material) => {
    const marked = mapReferences(material, (to) => (keys.has(to) ? to : MISSING));
    return same(marked, material) ? material : marked;
  });
}

export function freeName(wanted: string, among: Materials): string {
  let name = wanted;
  for (let number = 2; isTaken(name, among); number++) name = `${wanted} ${number}`;
  return name;
}

/** Says why a material cannot have a name, if it cannot. */
export function objection(name: string, key: string, among: Materials): string | undefined {
  if (name.trim() === "") return "A material needs a name.";
  if (name.trim().length > LONGEST_NAME) return `A name can have up to ${LONGEST_NAME} letters.`;
  const others = among.filter((material) => material.key !== key);
  return isTaken(name, others) ? `The name “${name.trim()}” is taken. Try another.` : undefined;
}

function isTaken(name: string, among: Materials): boolean {
  const plain = (text: string): string => text.trim().toLowerCase().normalize();
  // The engine knows the first material by both of these, whatever it is called here.
  const reserved = among[0]?.key === EMPTY ? ["air", "empty"] : [];
  return [...reserved, ...among.map(nameOf)].some((other) => plain(other) === plain(name));
}

function unlisted(block: BlockState, key: string): BlockState {
  if (block.type !== "group_particle") return block;
  const items = Object.values(block.inputs ?? {});
  const kept = items.filter((socket) => {
    const item = socket.block ?? socket.shadow;
    return !item || fieldOf(item, "PARTICLE") !== key;
  });
  if (kept.length === items.length || kept.length === 0) return block;
  const inputs = Object.fromEntries(kept.map((socket, index) => [`ITEM${index}`, socket]));
  return { ...block, extraState: { itemCount: kept.length }, inputs };
}
