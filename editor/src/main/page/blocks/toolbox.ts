import type { WorkspaceSvg, utils } from "blockly/core";
import { EMPTY, nameOf } from "../model/material";
import type { BlockState } from "../model/material";
import type { Store } from "../model/store";
import { amount, anyOf, block, change, count, list, oneIn, sees } from "./build";
import { swap, toward } from "./build";
import { convert, fade, flow, grow, pile, rise } from "./recipes";
import { COLOURS } from "./theme";

/** A heading, or a block. */
type Item = string | BlockState;

interface Drawer {
  readonly name: string;
  readonly style: keyof typeof COLOURS;
  /** Blocks name the selected material, and some other one. */
  readonly items: (own: string, other: string) => Item[];
}

const me = toward("HERE");
const pair = (left: number, right: number) => ({ LEFT: amount(left), RIGHT: amount(right) });

const DRAWERS: Drawer[] = [
  {
    name: "Recipes",
    style: "recipes",
    items: (own, other) => [
      ...["Turn what I touch into something else", convert(other, own)],
      ...["Fade away", fade()],
      ...["Pile up like sand", pile()],
      ...["Flow like water", flow()],
      ...["Rise like gas", rise()],
      ...["Grow like a plant", grow()],
    ],
  },
  {
    name: "Do",
    style: "actions",
    items: (_, other) => [
      ...["Move", swap("DOWN")],
      ...["Spread", block("copy_myself", { OTHER: toward("UP") })],
      ...["Change myself, or a neighbour", change("HERE", other)],
      "Change a look, or remember a number",
      block("set_to", { OTHER: me, CHANCE: count(50) }),
      block("increase_by", { OTHER: me, CHANCE: amount(1) }),
      ...["Leave a note for people", block("note")],
    ],
  },
  {
    name: "If",
    style: "choices",
    items: () => [
      "Do something only when the answer is yes",
      block("controls_if", { IF0: { block: sees("DOWN", anyOf(EMPTY)) } }),
      "With room for a question from Ask",
      block("controls_if"),
      { ...block("controls_if"), extraState: { hasElse: true } },
    ],
  },
  {
    name: "Ask",
    style: "questions",
    items: (_, other) => [
      "What is next to me?",
      sees("DOWN", anyOf(EMPTY)),
      block("touching", { TYPE_PARTICLE: anyOf(other) }),
      ...["Only now and then", oneIn(10)],
      ...["Compare numbers", block("comparison", pair(1, 50))],
      ...["Join questions", block("bool_comparison"), block("not"), block("boolean")],
    ],
  },
  {
    name: "Repeat",
    style: "loops",
    items: () => [
      "Write one direction, and try others too",
      block("randomTransformation", {}, { TRANSFORMATION: "horizontalReflection" }),
      block("for_each_transformation", {}, { TRANSFORMATION: "rotation" }),
      block("rotated_by", { NUMBER: count(2) }),
      "More often, or less",
      block("repeat_n_times", { NUMBER: count(2) }),
      block("every_n_frames", { NUMBER: count(10) }),
    ],
  },
  {
    name: "Numbers",
    style: "numbers",
    items: (_, other) => [
      "Work out a number",
      block("custom_field_slider"),
      block("random_from", pair(0, 100)),
      block("math_operation", pair(1, 1)),
      "Measure",
      block("number_of", { TYPE_PARTICLE: anyOf(other) }),
      block("particle_properties", { OTHER: me }),
    ],
  },
  {
    name: "Pieces",
    style: "materials",
    items: (_, other) => [
      ...[
        "One material, or any of several",
        block("particle", {}, { PARTICLE: other }),
        list([EMPTY, other]),
      ],
      ...["Whatever is in a place", block("type_of", { OTHER: toward("DOWN") })],
      ...["A place", block("direction", {}, { DIRECTION: "DOWN" })],
    ],
  },
];

export const TOOLBOX: utils.toolbox.ToolboxInfo = {
  kind: "categoryToolbox",
  contents: DRAWERS.map(({ name, style }) => ({
    kind: "category",
    name,
    custom: name,
    categorystyle: style,
    cssconfig: { icon: "drawer-dot" },
  })),
};

/** Drawers are filled as they open, because their blocks name today's materials. */
export function fillDrawers(workspace: WorkspaceSvg, store: Store): void {
  const dots = workspace.getInjectionDiv().querySelectorAll<HTMLElement>(".drawer-dot");
  for (const [index, { name, style, items }] of DRAWERS.entries()) {
    dots[index]?.style.setProperty("--colour", COLOURS[style]);
    workspace.registerToolboxCategoryCallback(name, () => {
      const others = store.materials.slice(1).filter(({ key }) => key !== store.selected.key);
      const other = others.find((material) => /water/i.test(nameOf(material))) ?? others[0];
      return items(store.selected.key, other?.key ?? EMPTY).flatMap((item) =>
        typeof item === "string"
          ? [
              { kind: "label", text: item },
              { kind: "sep", gap: 8 },
            ]
          : [{ kind: "block", gap: 18, ...item }],
      );
    });
  }
}
