import { EMPTY } from "../model/material";
import type { Store } from "../model/store";
import type { Stroke } from "../server/protocol";
import { byId } from "./dom";

/** A stroke whose material is still a key. */
export type Mark = Omit<Stroke, "material"> & { readonly key: string };

interface Cell {
  readonly x: number;
  readonly y: number;
}

const RIGHT_BUTTON = 2;

/** Turns a pointer on the world into marks. Held still, it goes on pouring. */
export class Brush {
  readonly marks: Mark[] = [];
  onPaint: (key: string) => void = () => {};

  private readonly size = byId<HTMLInputElement>("size");
  private held?: { at: Cell; key: string };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    store: Store,
  ) {
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerdown = (event) => {
      const erasing = event.button === RIGHT_BUTTON || byId<HTMLInputElement>("eraser").checked;
      canvas.setPointerCapture(event.pointerId);
      this.held = { at: this.cellAt(event), key: erasing ? EMPTY : store.selected.key };
      this.pour();
      this.onPaint(this.held.key);
    };
    canvas.onpointermove = (event) => {
      this.showOutline(event);
      this.dragTo(this.cellAt(event));
    };
    canvas.onlostpointercapture = () => (this.held = undefined);
  }

  pour(): void {
    if (this.held) this.dragTo(this.held.at);
  }

  private dragTo(to: Cell): void {
    if (!this.held) return;
    const { at, key } = this.held;
    const radius = this.size.valueAsNumber;
    this.marks.push({ fromX: at.x, fromY: at.y, toX: to.x, toY: to.y, radius, key });
    this.held.at = to;
  }

  private cellAt(event: PointerEvent): Cell {
    const scale = this.canvas.width / this.canvas.clientWidth;
    return { x: Math.floor(event.offsetX * scale), y: Math.floor(event.offsetY * scale) };
  }

  private showOutline(event: PointerEvent): void {
    const cells = 2 * this.size.valueAsNumber + 1;
    const { style } = byId("outline");
    style.width = style.height = `${(cells * this.canvas.clientWidth) / this.canvas.width}px`;
    style.left = `${event.offsetX}px`;
    style.top = `${event.offsetY}px`;
  }
}
