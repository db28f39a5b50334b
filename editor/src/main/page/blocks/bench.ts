import * as Blockly from "blockly/core";
import { replace } from "../model/edits";
import { coloursOf, nameOf, same, topBlock, withTopBlock } from "../model/material";
import type { BlockState, Material } from "../model/material";
import { withIds } from "../model/save";
import type { Store } from "../model/store";
import type { Problem } from "../server/protocol";
import { byId, make } from "../ui/dom";
import { blockOf, markLoose, markProblems } from "./marks";
import { flow, grow, pile, rise } from "./recipes";
import { createWorkspace, loadBlocks, readBlocks, topBlockOn, whyUnloadable } from "./workspace";

const MARGIN = 24;
const QUICK_STARTS = { pile, flow, rise, grow };

/** The workspace, which shows the selected material and writes each change back to the store. */
export class Bench {
  private readonly workspace: Blockly.WorkspaceSvg;
  /** The store's material that is on the workspace, and how the workspace then read. */
  private shown?: { material: Material; read: Material };
  private unloadable?: string;
  private problems: readonly Problem[] = [];
  private roster = "";
  /** One undo takes back all that came of one press, with any typing that followed. */
  private gesture = 1;

  constructor(private readonly store: Store) {
    this.workspace = createWorkspace(byId("workspace"), store);
    this.workspace.addChangeListener((event) => this.onEvent(event));
    // Blockly's events come late, and Escape takes back what was typed with no event at all.
    for (const type of ["pointerdown", "keydown", "keyup", "pagehide"]) {
      addEventListener(type, (event) => this.onInput(event), true);
    }
    for (const [name, recipe] of Object.entries(QUICK_STARTS)) {
      byId(`start-${name}`).onclick = () => this.startWith(recipe());
    }
    store.watch(() => this.show());
  }

  showProblems(problems: readonly Problem[]): void {
    if (JSON.stringify(problems) === JSON.stringify(this.problems)) return;
    this.problems = problems;
    this.annotate();
  }

  editName(): void {
    this.scrollToTop();
    topBlockOn(this.workspace)?.getField("NAME")?.showEditor();
  }

  /** Ends any typing or dragging, so that the store is up to date. */
  settle(): void {
    this.workspace.cancelCurrentGesture();
    this.workspace.hideChaff();
    this.commit();
  }

  private onEvent(event: Blockly.Events.Abstract): void {
    const drawerOpen = this.workspace.getFlyout()?.isVisible() ?? false;
    byId("bench").classList.toggle("busy", drawerOpen || this.workspace.isDragging());
    if (!event.isUiEvent) this.commit();
  }

  private onInput(event: Event): void {
    this.commit();
    const typing = event.target instanceof HTMLInputElement;
    if (event.type === "pointerdown" || (event.type === "keydown" && !typing)) this.gesture++;
  }

  private commit(): void {
    if (!this.shown || this.unloadable || this.workspace.isDragging()) return;
    const read = readBlocks(this.workspace, this.shown.material);
    if (same(read, this.shown.read)) return;
    this.shown = { material: read, read };
    this.store.change(replace(this.store.materials, read), { gesture: this.gesture });
    this.annotate();
  }

  private show(): void {
    const material = this.store.selected;
    const before = this.shown?.material;
    if (!same(material, before)) {
      this.shown = undefined;
      this.settle();
      this.load(material);
      this.shown = { material, read: readBlocks(this.workspace, material) };
      if (material.key !== before?.key) this.scrollToTop();
      this.annotate();
    }
    const roster = JSON.stringify(this.store.materials.map((m) => [nameOf(m), coloursOf(m)]));
    if (roster !== this.roster) {
      this.roster = roster;
      for (const block of this.workspace.getBlocksByType("particle")) {
        block.getField("PARTICLE")?.forceRerender();
      }
    }
  }

  private load(material: Material): void {
    try {
      this.unloadable = undefined;
      loadBlocks(this.workspace, material);
    } catch {
      this.unloadable = whyUnloadable(material);
      this.workspace.clear();
    }
  }

  private scrollToTop(): void {
    Blockly.renderManagement.triggerQueuedRenders();
    const corner = topBlockOn(this.workspace)?.getRelativeToSurfaceXY() ?? { x: 0, y: 0 };
    const { scale } = this.workspace;
    this.workspace.resizeContents();
    this.workspace.scroll(MARGIN - corner.x * scale, MARGIN - corner.y * scale);
  }

  private annotate(): void {
    markProblems(this.workspace, this.problems);
    const anyLoose = markLoose(this.workspace);
    const notes = this.problems.slice(0, 3).map(({ blockId, message }) => {
      const note = make("button", { className: "problem", title: "Show me the block" }, message);
      note.onclick = () =>
        this.workspace.centerOnBlock(blockOf(this.workspace, blockId)?.id ?? null, true);
      return note;
    });
    const extra =
      this.unloadable ?? (anyLoose && "Pale blocks do nothing. Drag them inside the dark one.");
    byId("notes").replaceChildren(...notes, ...(extra ? [make("p", {}, extra)] : []));
    const { selected, materials } = this.store;
    const blank = selected.blocks.length === 1 && !topBlock(selected).inputs?.THEN;
    byId("quick-start").hidden = !blank || selected === materials[0];
  }

  private startWith(recipe: BlockState): void {
    this.settle();
    const filled = withTopBlock(this.store.selected, { inputs: { THEN: { block: recipe } } });
    this.store.change(replace(this.store.materials, withIds(filled)));
  }
}
