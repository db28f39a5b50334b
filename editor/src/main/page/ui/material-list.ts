import type { Bench } from "../blocks/bench";
import { copyOf, create, freeName, remove } from "../model/edits";
import { EMPTY, MOST_MATERIALS, coloursOf, nameOf } from "../model/material";
import type { Material } from "../model/material";
import { nextColour } from "../model/palette";
import type { Store } from "../model/store";
import type { Sync } from "../server/sync";
import { byId, make, setText, swatch } from "./dom";
import { toast } from "./toast";

/** The materials as buttons. The selected one is both the one being edited and the brush. */
export class MaterialList {
  private counters = new Map<string, HTMLElement>();
  private counts: readonly number[] = [];
  private drawn = "";

  constructor(
    private readonly store: Store,
    private readonly sync: Sync,
    private readonly bench: Bench,
  ) {
    byId("add").onclick = () => this.add((): Material => this.fresh());
    byId("copy").onclick = () => this.add(() => copyOf(store.selected, store.materials));
    byId("rename").onclick = () => bench.editName();
    byId("delete").onclick = () => this.delete();
  }

  /** Takes the counts of cells, in the order of the running materials. */
  showCounts(counts: readonly number[]): void {
    this.counts = counts;
    this.sync.running.materials.forEach(({ key }, index) => {
      const counter = this.counters.get(key);
      const count = key === EMPTY ? 0 : (counts[index] ?? 0);
      if (counter) setText(counter, count > 0 ? String(count) : "");
    });
  }

  show(): void {
    const { materials, selected } = this.store;
    const faulty = (key: string): boolean => this.sync.problemsOf(key).length > 0;
    const looks = materials.map((m) => [m.key, nameOf(m), coloursOf(m), faulty(m.key)]);
    const list = byId("materials");
    // A button that is replaced between press and release would miss its click.
    if (this.drawn !== JSON.stringify(looks)) {
      this.drawn = JSON.stringify(looks);
      const old = new Map([...list.querySelectorAll("button")].map((b) => [b.value, b]));
      this.counters = new Map();
      const buttons = materials.map((m) => this.button(m, faulty(m.key), old.get(m.key)));
      if (buttons.length !== old.size || buttons.some((b, i) => b !== list.children[i])) {
        list.replaceChildren(...buttons);
      }
      this.showCounts(this.counts);
    }
    for (const button of list.querySelectorAll("button")) {
      const pressed = button.value === selected.key;
      if (pressed && button.ariaPressed !== "true") reveal(button, list);
      button.ariaPressed = String(pressed);
    }
    byId("delete").disabled = byId("copy").disabled = selected.key === EMPTY;
  }

  private button(material: Material, faulty: boolean, old?: HTMLButtonElement): HTMLButtonElement {
    const button = old ?? make("button", { value: material.key });
    const counter = make("span", { className: "count", ariaHidden: "true" });
    const name = make("span", { className: "name" }, nameOf(material));
    button.replaceChildren(swatch(material), name, counter);
    button.title = nameOf(material) + (faulty ? " has a block that needs fixing" : "");
    button.ariaLabel = nameOf(material);
    button.classList.toggle("faulty", faulty);
    button.onclick = () => {
      this.bench.settle();
      this.store.select(material.key);
      byId<HTMLInputElement>("brush").checked = true;
    };
    this.counters.set(material.key, counter);
    return button;
  }

  private fresh(): Material {
    const { materials } = this.store;
    const colour = nextColour(materials.map((material) => coloursOf(material)[0]));
    return create(crypto.randomUUID(), freeName("My material", materials), colour);
  }

  private add(makeMaterial: () => Material): void {
    this.bench.settle();
    if (this.store.materials.length >= MOST_MATERIALS) {
      toast(`There can be up to ${MOST_MATERIALS} materials. Delete one first.`);
      return;
    }
    const material = makeMaterial();
    this.store.change([...this.store.materials, material], { select: material.key });
    byId<HTMLInputElement>("brush").checked = true;
    this.bench.editName();
  }

  private delete(): void {
    this.bench.settle();
    const { materials, selected } = this.store;
    const index = materials.indexOf(selected);
    const neighbour = materials[index + 1] ?? materials[index - 1];
    this.store.change(remove(materials, selected.key), { select: neighbour?.key });
    toast(`“${nameOf(selected)}” was deleted.`, this.store.undoer());
  }
}

/** Scrolls the list alone. On a narrow screen, scrolling the page would hide the blocks. */
function reveal(button: HTMLElement, list: HTMLElement): void {
  const [inner, outer] = [button.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.max(0, inner.bottom - outer.bottom) + Math.min(0, inner.top - outer.top);
}
