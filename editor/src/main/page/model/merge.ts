import { copyOf, markGaps } from "./edits";
import { same } from "./material";
import type { Material, Materials } from "./material";

/**
 * Joins two sets that both came from a base, a material at a time, and loses no change. One that
 * both changed is kept twice, and a change outweighs a deletion.
 */
export function merge(base: Materials, mine: Materials, theirs: Materials): Materials {
  if (same(theirs, base)) return mine;
  if (same(mine, base)) return theirs;
  const find = (set: Materials, { key }: Material): Material | undefined =>
    set.find((material) => material.key === key);
  const changed = (material: Material): boolean => !same(material, find(base, material));

  const merged = theirs.filter((material) => find(mine, material) ?? changed(material));
  const rivals: Material[] = [];
  let place = -1;
  for (const material of mine) {
    const other = find(merged, material);
    if (other) place = merged.indexOf(other);
    if (!changed(material) || same(material, other)) continue;
    if (!other) merged.splice(++place, 0, material);
    else if (changed(other)) rivals.push(material);
    else merged[place] = material;
  }
  for (const rival of rivals) merged.push(copyOf(rival, merged, "(other version)"));
  return markGaps(merged);
}
