import { same } from "./material";
import type { Material, Materials } from "./material";
import { merge } from "./merge";

const MOST_STEPS = 200;

interface Moment {
  readonly materials: Materials;
  readonly selected: string;
}

interface Step {
  readonly from: Moment;
  readonly to: Moment;
  readonly gesture?: number;
}

/** The materials of this tab, which one is selected, and one undo history for all of them. */
export class Store {
  private now: Moment;
  private readonly past: Step[] = [];
  private future: Step[] = [];
  private readonly listeners: (() => void)[] = [];

  constructor(materials: Materials, selected: string) {
    this.now = { materials, selected };
  }

  get materials(): Materials {
    return this.now.materials;
  }

  get selected(): Material {
    const selected = this.find(this.now.selected) ?? this.materials[1] ?? this.materials[0];
    if (!selected) throw new Error("A set of materials always holds Empty.");
    return selected;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  find(key: string): Material | undefined {
    return this.materials.find((material) => material.key === key);
  }

  /** Calls the listener now, and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  select(key: string): void {
    this.show({ materials: this.materials, selected: key });
  }

  /** Makes a change that can be undone. Changes in a row with one gesture are undone as one. */
  change(materials: Materials, options: { select?: string; gesture?: number } = {}): void {
    if (same(materials, this.materials)) return;
    const { select = this.selected.key, gesture } = options;
    const begun = gesture && this.past.at(-1)?.gesture === gesture ? this.past.pop() : undefined;
    const from = begun?.from ?? { materials: this.materials, selected: this.selected.key };
    const to = { materials, selected: select };
    if (!same(from.materials, materials)) this.past.push({ from, to, gesture });
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.future = [];
    this.show(to);
  }

  /** Takes in what was changed elsewhere. Undo leaves that alone. */
  adopt(materials: Materials): void {
    this.show({ materials, selected: this.now.selected });
  }

  undo(): void {
    this.reverse(this.past, this.future);
  }

  redo(): void {
    this.reverse(this.future, this.past);
  }

  /** Returns a way to take back the latest change, even once others have followed it. */
  undoer(): () => void {
    const step = this.past.at(-1);
    return () => {
      if (!step) return;
      const materials = merge(step.to.materials, step.from.materials, this.materials);
      this.change(materials, { select: step.from.selected });
    };
  }

  private reverse(steps: Step[], opposites: Step[]): void {
    const step = steps.pop();
    if (!step) return;
    opposites.push({ from: step.to, to: step.from });
    const materials = merge(step.to.materials, step.from.materials, this.materials);
    this.show({ materials, selected: step.from.selected });
  }

  private show(moment: Moment): void {
    this.now = moment;
    for (const listener of this.listeners) listener();
  }
}
