// Undo, redo, their keys, and whether the work is saved.
import type { Bench } from "../blocks/bench";
import type { Store } from "../model/store";
import type { Connection } from "../server/connection";
import type { Sync } from "../server/sync";
import { byId, setText } from "./dom";
import { dismissToast } from "./toast";

export function connectHeader(store: Store, bench: Bench): void {
  for (const action of ["undo", "redo"] as const) {
    byId(action).onclick = () => {
      bench.settle();
      dismissToast();
      store[action]();
    };
  }
  store.watch(() => {
    byId("undo").disabled = !store.canUndo;
    byId("redo").disabled = !store.canRedo;
  });
  byId("help").onclick = () => byId<HTMLDialogElement>("manual").showModal();
  addEventListener("keydown", onKey, true);
}

function onKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
  const history = typing ? {} : { z: event.shiftKey ? "redo" : "undo", y: "redo" };
  const buttons: Record<string, string | undefined> = { s: "save", o: "open", ...history };
  const id = buttons[event.key.toLowerCase()];
  if (id && !document.querySelector("dialog[open]")) {
    event.preventDefault();
    byId(id).click();
  }
}

const OFFLINE =
  "The editor has stopped. Start it again, and this page goes on by itself. " +
  "Until then your changes wait in this browser. If it comes back at another address, " +
  "press Save here and Open there.";

export function showSaving(sync: Sync, connection: Connection): void {
  const trouble = sync.trouble && `Your work is not being saved. ${sync.trouble}`;
  const warning = connection.online ? trouble : OFFLINE;
  const kept = sync.isSaved && trouble === "";
  setText(byId("warning"), warning);
  setText(byId("saving"), kept ? "All changes kept" : warning ? "Not saved yet" : "Saving…");
  onbeforeunload = warning && !kept ? (event) => event.preventDefault() : null;
}
