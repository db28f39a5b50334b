// What the page asks its server. The other side is Question.java, and the two change together.

export interface Problem {
  readonly material: number;
  readonly blockId: string;
  readonly message: string;
}

export interface Stroke {
  readonly fromX: number;
  readonly fromY: number;
  readonly toX: number;
  readonly toY: number;
  readonly radius: number;
  readonly material: number;
}

export type Control = "PLAY" | "PAUSE" | "STEP" | "CLEAR" | "UNDO_CLEAR";

export const MOST_CONTROLS = 16;
export const MOST_STROKES = 256;
export const LARGEST_SAVE_MEGABYTES = 8;

export interface Questions {
  latest: Record<string, never>;
  apply: { edit: { base: string; save: string; keysBefore: string[]; keys: string[] } };
  check: { name: string; save: string };
  advance: { controls: Control[]; strokes: Stroke[] };
}

export interface Answers {
  /** The save is "" until there is one. */
  latest: { revision: string; save: string; problems: Problem[]; file: string };
  apply: { revision: string; problems: Problem[]; warning: string } | { stale: true };
  check: object;
  /** There are pixels only if the world has changed. */
  advance: {
    revision: string;
    width: number;
    height: number;
    tick: number;
    paused: boolean;
    counts: number[];
    pixels: Uint8ClampedArray<ArrayBuffer>;
  };
}
