// Open, Save and Start over. Whatever replaces the materials can be undone.
import type { Bench } from "../blocks/bench";
import { onlyEmpty, starters } from "../blocks/recipes";
import { whyUnloadable } from "../blocks/workspace";
import { EMPTY, same } from "../model/material";
import type { Materials } from "../model/material";
import { readSave, writeSave } from "../model/save";
import type { Store } from "../model/store";
import { Offline, Refusal } from "../server/connection";
import type { Connection } from "../server/connection";
import { LARGEST_SAVE_MEGABYTES } from "../server/protocol";
import { byId, make } from "./dom";
import { explain, toast } from "./toast";

const SAVED_NAME = "my-materials.json";

export function connectFileButtons(store: Store, bench: Bench, connection: Connection): void {
  const replaceAll = (materials: Materials, report: string): void => {
    bench.settle();
    const differs = !same(materials, store.materials);
    store.change(materials, { select: materials[1]?.key ?? EMPTY });
    toast(report, differs ? store.undoer() : undefined);
  };
  const open = async (file?: File): Promise<void> => {
    if (!file) return;
    try {
      replaceAll(await read(file, connection), `“${file.name}” has replaced your materials.`);
    } catch (error) {
      explain("That file was not opened", `${reasonFor(error)} Your materials are as they were.`);
    }
  };

  const chooser = byId<HTMLInputElement>("file");
  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => void open(chooser.files?.[0]).then(() => (chooser.value = ""));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });

  byId("save").onclick = () => {
    bench.settle();
    const href = URL.createObjectURL(new Blob([writeSave(store.materials)]));
    make("a", { href, download: SAVED_NAME }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    toast(`Look for “${SAVED_NAME}” in your downloads.`);
  };

  byId("start-over").onclick = () => byId<HTMLDialogElement>("fresh").showModal();
  byId("fresh-starters").onclick = () => replaceAll(starters(), "The starter materials are back.");
  byId("fresh-nothing").onclick = () => replaceAll(onlyEmpty(), "All materials were deleted.");
}

/** The server judges the file first, so that it opens here if it would open as a mod. */
async function read(file: File, connection: Connection): Promise<Materials> {
  if (file.size > LARGEST_SAVE_MEGABYTES << 20) {
    throw new Refusal(`${file.name} is over the limit of ${LARGEST_SAVE_MEGABYTES} MB.`);
  }
  const save = await file.text();
  if (save.includes("\0")) {
    throw new Refusal(`${file.name} is not UTF-8 text. Choose a file that the editor saved.`);
  }
  await connection.ask("check", { name: file.name, save });
  const materials = readSave(save);
  const reason = materials.map(whyUnloadable).find(Boolean);
  if (reason) throw new Refusal(`${file.name}: ${reason}`);
  return materials;
}

function reasonFor(error: unknown): string {
  if (error instanceof Offline) return "The editor is not running. Start it, and try again.";
  return error instanceof Refusal ? error.message : "It is damaged, or is not the editor's.";
}
