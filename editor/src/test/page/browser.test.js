// All the tests share one browser and one folder of work, and run in order.
import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { editing } from "./editing.js";
import { keeping } from "./keeping.js";
import { startBrowser, startServer } from "./programs.js";
import { trial } from "./trial.js";
import { User } from "./user.js";

test("the editor in Chromium", async (t) => {
  const scratch = process.env.SCRATCH;
  const folder = mkdtempSync(join(scratch, "work"));
  const desk = { scratch, folder, server: await startServer(folder) };
  let browser;
  try {
    browser = await startBrowser();
    desk.context = await browser.newContext({ viewport: { width: 1280, height: 900 } });
    desk.user = await User.visit(desk.context, desk.server.address);
    // Each builds on the one before, so the first failure ends the run.
    for (const [name, run] of Object.entries({ ...trial, ...editing, ...keeping })) {
      let passed = false;
      await t.test(name, async (each) => {
        await run(desk, each);
        assert.deepEqual(User.mishaps, []);
        passed = true;
      });
      if (!passed) {
        await desk.user.page.screenshot({ path: "target/failed-test.png" });
        break;
      }
    }
  } finally {
    await browser?.close();
    await desk.server.kill();
  }
});
