// The blocks of a fixed shape. Types, fields, inputs and menu values are those of the paper's saves.
import "@blockly/field-grid-dropdown";
import { common } from "blockly/core";
import type { BlockState } from "../model/material";

/** As in the paper, materials and numbers fit each other's sockets. */
export const VALUE = "Number";
export const ANSWER = "Boolean";
const PLACE = "Place";

const socket = (check: string) => (name: string) => ({ type: "input_value", name, check });
const value = socket(VALUE);
const answer = socket(ANSWER);
const place = socket(PLACE);
const body = { type: "input_statement", name: "THEN" };

const spellings = new Map<string, string>();

function menu(name: string, choices: Record<string, string>): object {
  for (const saved of Object.keys(choices)) spellings.set(`${name} ${saved.toLowerCase()}`, saved);
  const options = Object.entries(choices).map(([saved, shown]) => [shown, saved]);
  return { type: "field_dropdown", name, options };
}

/** The compiler reads a menu's value in any letter case, so the page must show it in any. */
export function respelled(block: BlockState): BlockState {
  const fields = Object.entries<unknown>(block.fields ?? {}).map(
    ([name, saved]): [string, unknown] => [
      name,
      spellings.get(`${name} ${String(saved).trim().toLowerCase()}`) ?? saved,
    ],
  );
  return { ...block, fields: Object.fromEntries(fields) };
}

const DIRECTION = {
  // The selector after an arrow keeps it from being drawn as an emoji.
  ...menu("DIRECTION", {
    UPLEFT: "↖\ufe0e above left",
    UP: "↑ above",
    UPRIGHT: "↗\ufe0e above right",
    LEFT: "← left",
    HERE: "me",
    RIGHT: "→ right",
    DOWNLEFT: "↙\ufe0e below left",
    DOWN: "↓ below",
    DOWNRIGHT: "↘\ufe0e below right",
    RAND: "a random place",
  }),
  type: "field_grid_dropdown",
  primaryColour: "#5b6784",
  borderColour: "#39425e",
};

const TRANSFORMATION = menu("TRANSFORMATION", {
  horizontalReflection: "left and right",
  verticalReflection: "up and down",
  reflection: "all 4 mirrorings",
  rotation: "all 8 directions",
  none: "no turn",
});

const PROPERTY = menu("PROPERTY", {
  opacity: "visibility",
  colorFade: "colour mix",
  hueShift: "rainbow shift",
  extra: "memory 1",
  extra2: "memory 2",
  extra3: "memory 3",
});

const STATEMENT = { previousStatement: null, nextStatement: null };
const WRAPPER = { ...STATEMENT, style: "loops", message1: "%1", args1: [body] };
const ACTION = { ...STATEMENT, style: "actions" };
const QUESTION = { output: ANSWER, style: "questions" };
const NUMBER = { output: VALUE, style: "numbers" };
const LARGEST = 999_999_999;

const define = (
  type: string,
  kind: object,
  message0: string,
  args0: object[],
  tooltip: string,
) => ({
  type,
  inputsInline: true,
  ...kind,
  message0,
  args0,
  tooltip,
});

const constant = (type: string, min: number) =>
  define(
    type,
    NUMBER,
    "%1",
    [{ type: "field_number", name: "NUMBER", min, max: LARGEST, precision: 1 }],
    "A whole number. Click it and type.",
  );

export function defineFixedBlocks(): void {
  common.defineBlocksWithJsonArray([
    define(
      "swap",
      ACTION,
      "swap places with %1",
      [place("OTHER")],
      "Move there. Whatever was there takes my old place.",
    ),
    define(
      "copy_myself",
      ACTION,
      "copy myself to %1",
      [place("OTHER")],
      "Put a copy of me there, over whatever was there.",
    ),
    define(
      "change_into",
      ACTION,
      "change %1 into %2",
      [place("OTHER"), value("TYPE_PARTICLE")],
      "Put a fresh grain of a material there. Empty makes it vanish.",
    ),
    define(
      "set_to",
      ACTION,
      "set %1 of %2 to %3",
      [PROPERTY, place("OTHER"), value("CHANCE")],
      "Each grain has three looks and three memories, from 0 to 100.",
    ),
    define(
      "increase_by",
      ACTION,
      "increase %1 of %2 by %3",
      [PROPERTY, place("OTHER"), value("CHANCE")],
      "Add to a look or a memory. A number like -1 takes away.",
    ),
    define(
      "note",
      { ...STATEMENT, style: "note" },
      "note: %1",
      [{ type: "field_input", name: "note", text: "write anything" }],
      "A note for people. It does nothing.",
    ),
    define(
      "randomTransformation",
      WRAPPER,
      "pick one of %1 at random",
      [TRANSFORMATION],
      "Do the blocks inside once, with their directions mirrored or turned at random.",
    ),
    define(
      "for_each_transformation",
      WRAPPER,
      "try each of %1",
      [TRANSFORMATION],
      "Do the blocks inside for each direction. Write “above”, and it stands for each neighbour in turn.",
    ),
    define(
      "rotated_by",
      WRAPPER,
      "turned clockwise by %1 eighths",
      [value("NUMBER")],
      "Turn the directions inside. After 2 eighths, “above” means “right”.",
    ),
    define(
      "repeat_n_times",
      WRAPPER,
      "repeat %1 times",
      [value("NUMBER")],
      "Do the blocks inside several times in one step.",
    ),
    define(
      "every_n_frames",
      WRAPPER,
      "once every %1 steps",
      [value("NUMBER")],
      "Do the blocks inside less often. There are 60 steps in a second.",
    ),
    define(
      "particle_in_direction",
      QUESTION,
      "%1 is %2",
      [place("DIRECTION"), value("TYPE_PARTICLE")],
      "Is this material in that place?",
    ),
    define(
      "touching",
      QUESTION,
      "I am touching %1",
      [value("TYPE_PARTICLE")],
      "Is this material in any of the 8 places around me?",
    ),
    define(
      "one_in_chance",
      QUESTION,
      "a 1 in %1 chance",
      [value("CHANCE")],
      "Roll a die with this many sides. A bigger number says yes less often.",
    ),
    define(
      "comparison",
      QUESTION,
      "%1 %2 %3",
      [
        value("LEFT"),
        menu("DROPDOWN", {
          compareNumberEquality: "equals",
          compareBiggerThan: "is more than",
          compareLessThan: "is less than",
        }),
        value("RIGHT"),
      ],
      "Compare two numbers.",
    ),
    define(
      "bool_comparison",
      QUESTION,
      "%1 %2 %3",
      [answer("LEFT"), menu("DROPDOWN", { and: "and", or: "or" }), answer("RIGHT")],
      "“And” needs both answers to be yes. “Or” needs just one.",
    ),
    define("not", QUESTION, "not %1", [answer("BOOLEAN")], "Turn yes into no, and no into yes."),
    define(
      "boolean",
      QUESTION,
      "%1",
      [menu("BOOLEAN", { true: "always", false: "never" })],
      "Always yes, or always no.",
    ),
    constant("custom_field_slider", -LARGEST),
    constant("custom_field_slider_positive", 0),
    define(
      "random_from",
      NUMBER,
      "random from %1 to %2",
      [value("LEFT"), value("RIGHT")],
      "Either of these numbers, or any in between.",
    ),
    define(
      "math_operation",
      NUMBER,
      "%1 %2 %3",
      [
        value("LEFT"),
        menu("OPERATOR", {
          addition: "+",
          subtraction: "−",
          multiplication: "×",
          division: "÷",
          modulo: "remainder after ÷",
          difference: "distance to",
        }),
        value("RIGHT"),
      ],
      "Do a sum. The answer is a whole number.",
    ),
    define(
      "number_of",
      NUMBER,
      "how many %1 around me",
      [value("TYPE_PARTICLE")],
      "Count this material in the 8 places around me.",
    ),
    define(
      "particle_properties",
      NUMBER,
      "%1 of %2",
      [PROPERTY, place("OTHER")],
      "Read a look or a memory, from 0 to 100.",
    ),
    define(
      "type_of",
      { output: VALUE, style: "materials" },
      "material of %1",
      [place("OTHER")],
      "Whichever material is in that place.",
    ),
    define(
      "direction",
      { output: PLACE, style: "materials" },
      "%1",
      [DIRECTION],
      "Me, or a place next to me.",
    ),
  ]);
}
