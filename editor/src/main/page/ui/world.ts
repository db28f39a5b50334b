import { STARTER } from "../blocks/recipes";
import type { Store } from "../model/store";
import { Offline, RETRY_MILLISECONDS, delay } from "../server/connection";
import type { Connection } from "../server/connection";
import { MOST_CONTROLS, MOST_STROKES } from "../server/protocol";
import type { Answers, Control, Stroke } from "../server/protocol";
import type { Sync } from "../server/sync";
import { Brush } from "./brush";
import { byId, setText } from "./dom";
import { toast } from "./toast";

const FIRST_SCENE: [key: string, radius: number, ...ends: [number, number, number, number]][] = [
  [STARTER.wall, 2, 18, 78, 78, 100],
  [STARTER.wall, 2, 138, 112, 152, 146],
  [STARTER.wall, 2, 152, 146, 204, 146],
  [STARTER.wall, 2, 204, 146, 218, 112],
  [STARTER.sand, 14, 38, 22, 58, 22],
  [STARTER.water, 15, 166, 40, 190, 40],
];

/** The live world. It asks for a frame whenever the screen can show one. */
export class World {
  readonly brush: Brush;
  onCounts: (counts: readonly number[]) => void = () => {};

  private readonly canvas = byId<HTMLCanvasElement>("world");
  private readonly controls: Control[] = [];
  private paused = false;

  constructor(
    private readonly connection: Connection,
    private readonly store: Store,
    private readonly sync: Sync,
  ) {
    this.brush = new Brush(this.canvas, store);
    byId("pause").onclick = () => this.press(this.paused ? "PLAY" : "PAUSE");
    byId("step").onclick = () => this.press("STEP");
    byId("clear").onclick = () => {
      this.press("CLEAR");
      toast("The world was cleared.", () => this.press("UNDO_CLEAR"));
    };
  }

  paintFirstScene(): void {
    for (const [key, radius, fromX, fromY, toX, toY] of FIRST_SCENE) {
      this.brush.marks.push({ key, radius, fromX, fromY, toX, toY });
    }
  }

  async run(): Promise<never> {
    for (;;) {
      await new Promise(requestAnimationFrame);
      try {
        const strokes = this.strokes();
        // A press must not overtake what was painted before it.
        const controls = this.controls.splice(0, this.brush.marks.length > 0 ? 0 : MOST_CONTROLS);
        this.draw(await this.connection.ask("advance", { controls, strokes }));
      } catch (error) {
        if (!(error instanceof Offline)) throw error;
        await delay(RETRY_MILLISECONDS);
      }
    }
  }

  private press(control: Control): void {
    this.controls.push(control);
    if (control === "PLAY" || control === "PAUSE") this.paused = control === "PAUSE";
  }

  private strokes(): Stroke[] {
    const { marks } = this.brush;
    if (marks.length === 0) this.brush.pour();
    // A mark waits for its material to reach the server.
    const waits = marks.findIndex(({ key }) => this.store.find(key) && this.sync.indexOf(key) < 0);
    return marks
      .splice(0, Math.min(waits < 0 ? marks.length : waits, MOST_STROKES))
      .map(({ key, ...stroke }) => ({ ...stroke, material: this.sync.indexOf(key) }));
  }

  private draw(frame: Answers["advance"]): void {
    if (frame.pixels.length > 0) {
      const image = new ImageData(frame.pixels, frame.width, frame.height);
      this.canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
    }
    if (this.controls.length === 0) this.paused = frame.paused;
    byId("stage").classList.toggle("paused", frame.paused);
    setText(byId("pause-word"), frame.paused ? "Play" : "Pause");
    setText(byId("paused-at"), frame.paused ? `Paused at step ${frame.tick}` : "");
    if (frame.revision === this.sync.running.revision) this.onCounts(frame.counts);
    this.sync.heard(frame.revision);
  }
}
