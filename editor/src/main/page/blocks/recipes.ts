// Ready-made behaviours, and the materials that a first visit starts with.
import { create } from "../model/edits";
import { EMPTY } from "../model/material";
import type { BlockState, Materials } from "../model/material";
import { allRound, anyOf, block, both, change, count, oneIn, randomly, sees, stack } from "./build";
import { swap, toward, when } from "./build";

const step = (direction: string, ...through: string[]): [BlockState, BlockState] => [
  sees(direction, anyOf(EMPTY, ...through)),
  swap(direction),
];

const eitherSide = (body: BlockState): BlockState => randomly("horizontalReflection", body);

export const pile = (...through: string[]): BlockState =>
  when([step("DOWN", ...through)], eitherSide(when([step("DOWNRIGHT", ...through)])));

export function flow(): BlockState {
  const run = block("repeat_n_times", { NUMBER: count(3), THEN: { block: when([step("RIGHT")]) } });
  return when([step("DOWN")], eitherSide(run));
}

export const rise = (): BlockState =>
  eitherSide(when([step("UPRIGHT"), step("UP"), step("RIGHT")]));

export const grow = (into = EMPTY): BlockState =>
  randomly(
    "rotation",
    when([
      [both(oneIn(10), sees("UP", anyOf(into))), block("copy_myself", { OTHER: toward("UP") })],
    ]),
  );

export const convert = (from: string, to: string): BlockState =>
  allRound(when([[sees("UP", anyOf(from)), change("UP", to)]]));

export const fade = (odds = 100): BlockState => when([[oneIn(odds), change("HERE", EMPTY)]]);

export const STARTER = {
  wall: "starter-wall",
  sand: "starter-sand",
  water: "starter-water",
  moss: "starter-moss",
  spark: "starter-spark",
};

export function onlyEmpty(): Materials {
  return [create(EMPTY, "Empty", "#1b2133")];
}

export function starters(): Materials {
  const { wall, sand, water, moss, spark } = STARTER;
  return [
    ...onlyEmpty(),
    create(sand, "Sand", "#f0cf7e", pile(water)),
    create(water, "Water", "#3493f0", flow()),
    create(wall, "Wall", "#8a93a3"),
    create(moss, "Moss", "#4cc24a", grow(water)),
    create(spark, "Spark", "#ff7a1a", stack(convert(moss, spark), rise(), fade(20))),
  ];
}
