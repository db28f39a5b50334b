// The two blocks that grow and shrink by their own buttons: "if", and the list of materials.
import { Blocks, Events, FieldImage } from "blockly/core";
import type { BlockSvg } from "blockly/core";
import { EMPTY } from "../model/material";
import { ANSWER, VALUE } from "./definitions";

const MOST_ARMS = 100;
const MOST_ITEMS = 255;

interface IfShape {
  elseIfCount?: number;
  hasElse?: boolean;
}

function button(sign: "plus" | "minus", purpose: string, press: () => void): FieldImage {
  const strokes = sign === "plus" ? "M6 11h10M11 6v10" : "M6 11h10";
  const picture =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 22 22">' +
    '<circle cx="11" cy="11" r="11" fill-opacity=".28"/>' +
    `<path d="${strokes}" stroke="#fff" stroke-width="2.4" stroke-linecap="round"/></svg>`;
  const address = `data:image/svg+xml,${encodeURIComponent(picture)}`;
  const field = new FieldImage(address, 22, 22, purpose, press);
  field.setTooltip(purpose);
  return field;
}

function reshape(block: BlockSvg, shape: object): void {
  const before = JSON.stringify(block.saveExtraState?.());
  block.loadExtraState?.(shape);
  Events.fire(new Events.BlockChange(block, "mutation", null, before, JSON.stringify(shape)));
  block.bumpNeighbours();
}

/** Gives a block exactly these inputs, in this order. Those that it has keep their contents. */
function arrange(block: BlockSvg, inputs: [name: string, append: () => unknown][]): void {
  const wanted = new Set(inputs.map(([name]) => name));
  for (const { name } of [...block.inputList]) if (!wanted.has(name)) block.removeInput(name);
  for (const [name, append] of inputs) {
    if (block.getInput(name)) block.moveInputBefore(name, null);
    else append();
  }
}

function countUpTo(most: number, saved: unknown, least: number): number {
  const count = Math.max(least, Math.trunc(Number(saved)) || 0);
  if (count > most) throw new Error(`a block has ${count} parts, and the limit is ${most}`);
  return count;
}

function loadIf(this: BlockSvg, saved: IfShape): void {
  const elseIfCount = countUpTo(MOST_ARMS, saved.elseIfCount, 0);
  const hasElse = Boolean(saved.hasElse);
  const resize = (change: IfShape) => () => reshape(this, { elseIfCount, hasElse, ...change });
  const inputs: Parameters<typeof arrange>[1] = [];
  for (let arm = 0; arm <= elseIfCount; arm++) {
    const words = arm === 0 ? "if" : "else if";
    inputs.push(
      [`IF${arm}`, () => this.appendValueInput(`IF${arm}`).setCheck(ANSWER).appendField(words)],
      [`THEN${arm}`, () => this.appendEndRowInput(`THEN${arm}`)],
      [`DO${arm}`, () => this.appendStatementInput(`DO${arm}`)],
    );
  }
  if (hasElse) {
    inputs.push(
      ["ELSE_WORD", () => this.appendEndRowInput("ELSE_WORD").appendField("else")],
      ["ELSE", () => this.appendStatementInput("ELSE")],
    );
  }
  arrange(this, inputs);

  const foot = this.appendDummyInput("BUTTONS");
  if (elseIfCount < MOST_ARMS) {
    const more = resize({ elseIfCount: elseIfCount + 1 });
    foot.appendField(button("plus", "Add an “else if”", more)).appendField("else if");
  }
  if (!hasElse) {
    foot
      .appendField(button("plus", "Add an “else”", resize({ hasElse: true })))
      .appendField("else");
  }
  const trim = (input: string, purpose: string, change?: IfShape): void => {
    const row = this.getInput(input);
    row?.removeField(input, true);
    if (change) row?.appendField(button("minus", purpose, resize(change)), input);
  };
  for (let arm = 1; arm <= elseIfCount; arm++) {
    const fewer = arm === elseIfCount ? { elseIfCount: arm - 1 } : undefined;
    trim(`THEN${arm}`, "Remove this “else if”", fewer);
  }
  trim("ELSE_WORD", "Remove this “else”", { hasElse: false });
}

function loadList(this: BlockSvg, saved: { itemCount?: number }): void {
  const itemCount = countUpTo(MOST_ITEMS, saved.itemCount, 1);
  const appendItem = (item: number): void => {
    const input = this.appendValueInput(`ITEM${item}`).setCheck(VALUE);
    if (item > 0) input.appendField("or");
  };
  arrange(
    this,
    Array.from({ length: itemCount }, (_, item) => [`ITEM${item}`, () => appendItem(item)]),
  );
  const buttons = this.appendDummyInput("BUTTONS");
  if (itemCount > 1) {
    const fewer = (): void => reshape(this, { itemCount: itemCount - 1 });
    buttons.appendField(button("minus", "Remove the last material", fewer));
  }
  if (itemCount < MOST_ITEMS) {
    const more = (): void => {
      reshape(this, { itemCount: itemCount + 1 });
      const fresh = { type: "particle", fields: { PARTICLE: EMPTY } };
      this.getInput(`ITEM${itemCount}`)?.connection?.setShadowState(fresh);
    };
    buttons.appendField(button("plus", "Add another material", more));
  }
}

const inputsNamed = (block: BlockSvg, prefix: string): number =>
  block.inputList.filter(({ name }) => name.startsWith(prefix)).length;

export function defineGrowingBlocks(): void {
  Blocks.controls_if = {
    init(this: BlockSvg): void {
      this.jsonInit({ previousStatement: null, nextStatement: null, style: "choices" });
      this.setInputsInline(true);
      this.setTooltip("Do the blocks under the first question whose answer is yes.");
      loadIf.call(this, {});
    },
    loadExtraState: loadIf,
    saveExtraState(this: BlockSvg): IfShape | null {
      const elseIfCount = inputsNamed(this, "IF") - 1;
      const hasElse = this.getInput("ELSE") !== null;
      const shape = { ...(elseIfCount > 0 && { elseIfCount }), ...(hasElse && { hasElse }) };
      return elseIfCount > 0 || hasElse ? shape : null;
    },
  };
  Blocks.group_particle = {
    init(this: BlockSvg): void {
      this.jsonInit({ output: VALUE, inputsInline: true, style: "materials" });
      this.setTooltip("Any one of these materials. Press + to add another.");
      loadList.call(this, {});
    },
    loadExtraState: loadList,
    saveExtraState(this: BlockSvg): object {
      return { itemCount: inputsNamed(this, "ITEM") };
    },
  };
}
