// Short ways to write blocks, for the toolbox, the recipes and the starter materials.
import type { serialization } from "blockly/core";
import type { BlockState } from "../model/material";

type Socket = serialization.blocks.ConnectionState;

export function block(
  type: string,
  inputs: Record<string, Socket> = {},
  fields?: Record<string, string | number>,
): BlockState {
  return { type, ...(fields && { fields }), ...(Object.keys(inputs).length > 0 && { inputs }) };
}

export const toward = (DIRECTION: string): Socket => ({
  shadow: block("direction", {}, { DIRECTION }),
});

export const named = (PARTICLE: string): Socket => ({
  shadow: block("particle", {}, { PARTICLE }),
});

export const amount = (NUMBER: number): Socket => ({
  shadow: block("custom_field_slider", {}, { NUMBER }),
});

export const count = (NUMBER: number): Socket => ({
  shadow: block("custom_field_slider_positive", {}, { NUMBER }),
});

export function list(keys: readonly string[]): BlockState {
  const items = Object.fromEntries(keys.map((key, index) => [`ITEM${index}`, named(key)]));
  return { ...block("group_particle", items), extraState: { itemCount: keys.length } };
}

/** Always a list, so that its button for another material is there to be found. */
export const anyOf = (first: string, ...others: string[]): Socket => ({
  ...named(first),
  block: list([first, ...others]),
});

export const swap = (direction: string): BlockState => block("swap", { OTHER: toward(direction) });

export const change = (direction: string, into: string): BlockState =>
  block("change_into", { OTHER: toward(direction), TYPE_PARTICLE: named(into) });

export const sees = (direction: string, materials: Socket): BlockState =>
  block("particle_in_direction", { DIRECTION: toward(direction), TYPE_PARTICLE: materials });

export const oneIn = (odds: number): BlockState => block("one_in_chance", { CHANCE: count(odds) });

export const both = (left: BlockState, right: BlockState): BlockState =>
  block("bool_comparison", { LEFT: { block: left }, RIGHT: { block: right } }, { DROPDOWN: "and" });

export const randomly = (TRANSFORMATION: string, body: BlockState): BlockState =>
  block("randomTransformation", { THEN: { block: body } }, { TRANSFORMATION });

export const allRound = (body: BlockState): BlockState =>
  block("for_each_transformation", { THEN: { block: body } }, { TRANSFORMATION: "rotation" });

export function when(
  arms: readonly [BlockState, BlockState][],
  otherwise?: BlockState,
): BlockState {
  const inputs: Record<string, Socket> = {};
  arms.forEach(([question, body], index) => {
    inputs[`IF${index}`] = { block: question };
    inputs[`DO${index}`] = { block: body };
  });
  if (otherwise) inputs.ELSE = { block: otherwise };
  const extraState = { elseIfCount: arms.length - 1, hasElse: otherwise !== undefined };
  return { ...block("controls_if", inputs), extraState };
}

export function stack(first: BlockState, next?: BlockState, ...rest: BlockState[]): BlockState {
  return next ? { ...first, next: { block: stack(next, ...rest) } } : first;
}
