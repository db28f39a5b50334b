import { EMPTY, same } from "../model/material";
import type { Materials } from "../model/material";
import { readSave, writeSave } from "../model/save";
import type { Store } from "../model/store";
import { Offline, RETRY_MILLISECONDS, Refusal, delay } from "./connection";
import type { Connection } from "./connection";
import { LARGEST_SAVE_MEGABYTES } from "./protocol";
import type { Answers, Problem } from "./protocol";
import { keepUnsent, rebase, takeUnsent } from "./unsent";

/** The materials that the server is running. There are none before the first save. */
interface Running {
  readonly revision: string;
  readonly materials: Materials;
  readonly problems: readonly Problem[];
}

/** Keeps the store and the server in step. One edit is on its way at a time. */
export class Sync {
  running: Running = { revision: "", materials: [], problems: [] };
  onChange = (): void => {};

  private readonly file: string;
  /** The base of every merge. It lags behind what is running only while the disk refuses. */
  private onDisk: Materials;
  private sent?: Materials;
  private refused?: { materials: Materials; reason: string };
  private diskWarning = "";
  private stale = false;
  private busy = false;

  constructor(
    private readonly connection: Connection,
    private readonly store: Store,
    first: Answers["latest"],
  ) {
    this.file = first.file;
    const saved = first.save === "" ? [] : readSave(first.save);
    this.running = { ...first, materials: saved };
    this.onDisk = saved;
    const start = saved.length > 0 ? saved : store.materials;
    store.adopt(takeUnsent(this.file).reduce((set, unsent) => rebase(unsent, set), start));
    store.watch(() => void this.work());
  }

  get isSaved(): boolean {
    return same(this.store.materials, this.running.materials);
  }

  /** Why the work is not on disk, or "". */
  get trouble(): string {
    return this.refusal ?? this.diskWarning;
  }

  private get refusal(): string | undefined {
    return this.refused?.materials === this.store.materials ? this.refused.reason : undefined;
  }

  /** The server's index of a material, or -1 while it has yet to hear of it. */
  indexOf(key: string): number {
    return (this.sent ?? this.running.materials).findIndex((material) => material.key === key);
  }

  problemsOf(key: string): Problem[] {
    const { materials, problems } = this.running;
    return problems.filter((problem) => materials[problem.material]?.key === key);
  }

  /** Each frame names the server's revision, which is how a tab hears of another's edits. */
  heard(revision: string): void {
    if (revision === this.running.revision || this.busy) return;
    this.stale = true;
    void this.work();
  }

  private async work(): Promise<void> {
    this.publish();
    if (this.busy) return;
    this.busy = true;
    while (this.stale || (!this.isSaved && this.refusal === undefined)) {
      const attempt = this.store.materials;
      try {
        await (this.stale ? this.pull() : this.push(attempt));
      } catch (error) {
        this.stale = error instanceof Offline;
        if (!this.stale) {
          this.sent = undefined;
          const reason = error instanceof Error ? error.message : String(error);
          this.refused = { materials: attempt, reason };
          this.publish();
        }
        await delay(RETRY_MILLISECONDS);
      }
      this.publish();
    }
    this.busy = false;
  }

  private async pull(): Promise<void> {
    const latest = await this.connection.ask("latest", {});
    const theirs = latest.save === "" ? [] : readSave(latest.save);
    const mine = this.store.materials;
    const unchanged = latest.revision === this.running.revision;
    const base = unchanged ? theirs : this.onDisk;
    const merged = theirs.length === 0 ? mine : rebase({ base, sent: this.sent, mine }, theirs);
    this.running = { ...latest, materials: theirs };
    if (!unchanged) {
      this.onDisk = theirs;
      this.diskWarning = "";
    }
    this.stale = false;
    this.sent = this.refused = undefined;
    this.store.adopt(merged);
  }

  private async push(materials: Materials): Promise<void> {
    const save = writeSave(materials);
    if (new Blob([save]).size > LARGEST_SAVE_MEGABYTES << 20) {
      throw new Refusal(`The limit is ${LARGEST_SAVE_MEGABYTES} MB. Delete some blocks.`);
    }
    const keysOf = (set: Materials): string[] => [EMPTY, ...set.slice(1).map(({ key }) => key)];
    const { revision: base, materials: before } = this.running;
    this.sent = materials;
    this.publish();
    const answer = await this.connection.ask("apply", {
      edit: { base, save, keysBefore: keysOf(before), keys: keysOf(materials) },
    });
    this.sent = undefined;
    if ("stale" in answer) {
      this.stale = true;
    } else {
      this.running = { ...answer, materials };
      this.diskWarning = answer.warning;
      if (answer.warning === "") this.onDisk = materials;
    }
  }

  private publish(): void {
    const unsent = { base: this.onDisk, sent: this.sent, mine: this.store.materials };
    keepUnsent(this.file, same(unsent.mine, unsent.base) ? undefined : unsent);
    this.onChange();
  }
}
