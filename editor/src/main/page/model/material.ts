import type { serialization } from "blockly/core";

export type BlockState = serialization.blocks.State;

/**
 * One material. It is never changed, only replaced. A save refers to materials by position, but
 * here blocks refer to them by key, so references survive renaming, deleting and merging.
 */
export interface Material {
  /** The id of its top block, or EMPTY. */
  readonly key: string;
  readonly blocks: readonly BlockState[];
  /** What else its entry in a save held, to be written back. */
  readonly extras: { readonly entry: object; readonly workspace: object };
}

/** Empty comes first. */
export type Materials = readonly Material[];

export const EMPTY = "empty";
/** What a block refers to once its material has been deleted. */
export const MISSING = "-1";
export const TOP_BLOCK = "particle_base";
export const MOST_MATERIALS = 255;
export const LONGEST_NAME = 64;

export function topBlock(material: Material): BlockState {
  return material.blocks.find((block) => block.type === TOP_BLOCK) ?? { type: TOP_BLOCK };
}

export function fieldOf(block: BlockState, name: string): string {
  return String(block.fields?.[name] ?? "");
}

export function nameOf(material: Material): string {
  return fieldOf(topBlock(material), "NAME");
}

/** Both are safe to put into a style. */
export function coloursOf(material: Material): [string, string] {
  const read = (field: string): string | undefined => {
    const digits = /^#?((?:[\da-f]{3}){1,2})$/i.exec(fieldOf(topBlock(material), field))?.[1];
    return digits && "#" + (digits.length === 3 ? digits.replace(/./g, "$&$&") : digits);
  };
  const first = read("COLOR") ?? "#808080";
  return [first, read("COLOR2") ?? first];
}

export function withTopBlock(material: Material, change: Partial<BlockState>): Material {
  const top = topBlock(material);
  const blocks = material.blocks.map((block) => (block === top ? { ...top, ...change } : block));
  return { ...material, blocks };
}

/** Rewrites every block of a material, those inside it first. */
export function mapBlocks(material: Material, rewrite: (b: BlockState) => BlockState): Material {
  type Socket = serialization.blocks.ConnectionState;
  const inSocket = (socket: Socket): Socket => ({
    ...(socket.shadow && { shadow: visit(socket.shadow) }),
    ...(socket.block && { block: visit(socket.block) }),
  });
  const visit = (block: BlockState): BlockState => {
    const inputs = Object.entries(block.inputs ?? {});
    return rewrite({
      ...block,
      ...(block.inputs && {
        inputs: Object.fromEntries(inputs.map(([name, socket]) => [name, inSocket(socket)])),
      }),
      ...(block.next && { next: inSocket(block.next) }),
    });
  };
  return { ...material, blocks: material.blocks.map(visit) };
}

export function mapReferences(material: Material, rewrite: (to: string) => string): Material {
  return mapBlocks(material, (block) =>
    block.type === "particle"
      ? { ...block, fields: { ...block.fields, PARTICLE: rewrite(fieldOf(block, "PARTICLE")) } }
      : block,
  );
}

export function same(a: Material | Materials | undefined, b: typeof a): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
