import { Bench } from "./blocks/bench";
import { starters } from "./blocks/recipes";
import { FONT } from "./blocks/theme";
import { same } from "./model/material";
import { Store } from "./model/store";
import { Connection, Offline, RETRY_MILLISECONDS, delay } from "./server/connection";
import type { Answers } from "./server/protocol";
import { Sync } from "./server/sync";
import { byId } from "./ui/dom";
import { connectFileButtons } from "./ui/files";
import { Guide } from "./ui/guide";
import { connectHeader, showSaving } from "./ui/header";
import { MaterialList } from "./ui/material-list";
import { World } from "./ui/world";

async function firstAnswer(connection: Connection): Promise<Answers["latest"]> {
  for (;;) {
    try {
      return await connection.ask("latest", {});
    } catch (error) {
      if (!(error instanceof Offline)) throw error;
      byId("saving").textContent = "Connecting…";
      await delay(RETRY_MILLISECONDS);
    }
  }
}

async function start(): Promise<void> {
  const connection = new Connection();
  // Blockly measures its words as it draws them, so the font comes first.
  const font = document.fonts.load(`${FONT.weight} ${FONT.size}pt ${FONT.family}`);
  const [first] = await Promise.all([firstAnswer(connection), font]);

  // The address remembers the selection through a reload.
  const store = new Store(starters(), new URLSearchParams(location.hash.slice(1)).get("m") ?? "");
  const sync = new Sync(connection, store, first);
  store.watch(() => {
    const hash = `#${new URLSearchParams({ m: store.selected.key })}`;
    if (hash !== location.hash) history.replaceState(null, "", hash);
  });

  const bench = new Bench(store);
  const list = new MaterialList(store, sync, bench);
  const world = new World(connection, store, sync);
  const guide = new Guide(store, same(store.materials, starters()));
  connectHeader(store, bench);
  connectFileButtons(store, bench, connection);
  byId("kept-in").textContent = first.file;

  world.onCounts = (counts) => list.showCounts(counts);
  world.brush.onPaint = (key) => guide.painted(key);
  sync.onChange = connection.onChange = () => {
    list.show();
    bench.showProblems(sync.problemsOf(store.selected.key));
    showSaving(sync, connection);
  };
  sync.onChange();
  if (first.save === "") world.paintFirstScene();
  await world.run();
}

start().catch((error: unknown) => {
  const reason = error instanceof Error ? error.message : String(error);
  byId("warning").textContent = `The editor cannot go on. Reload to try again. ${reason}`;
});
