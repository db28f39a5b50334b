import { topBlock } from "../model/material";
import type { Store } from "../model/store";
import { byId } from "./dom";

/** The three steps to a first material, each ticked off as it is done. */
export class Guide {
  private readonly element = byId("guide");
  private known: ReadonlySet<string> = new Set();

  constructor(
    private readonly store: Store,
    shown: boolean,
  ) {
    this.open(shown);
    byId("close-guide").onclick = () => this.open(false);
    byId("show-guide").onclick = () => this.open(true);
    byId("add").addEventListener("click", () => this.reach(1));
    store.watch(() => {
      if (this.isNew(store.selected.key) && topBlock(store.selected).inputs?.THEN) this.reach(2);
    });
  }

  painted(key: string): void {
    if (this.isNew(key)) this.reach(3);
  }

  private open(shown: boolean): void {
    this.known = new Set(this.store.materials.map(({ key }) => key));
    this.element.hidden = !shown;
    document.body.dataset.guide = shown ? "0" : "";
  }

  private isNew(key: string): boolean {
    return !this.known.has(key);
  }

  /** The style sheet ticks off the steps, and points at the next thing to press. */
  private reach(step: number): void {
    if (document.body.dataset.guide === String(step - 1))
      document.body.dataset.guide = String(step);
  }
}
