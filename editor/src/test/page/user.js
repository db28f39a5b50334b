// Uses the page as a person does: by mouse and keys, and by what can be seen.
import { readFileSync } from "node:fs";

const PATIENCE = 120_000;
const WORLD_WIDTH = 240;

export class User {
  /** Errors in the page, refused content, dialogs, and requests to anywhere else. */
  static mishaps = [];

  static async visit(context, address) {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => User.mishaps.push(error.stack));
    page.on("dialog", (dialog) => {
      if (dialog.type() !== "beforeunload") User.mishaps.push(dialog.message());
      return dialog.accept();
    });
    page.on("console", (message) => {
      const expected = /net::ERR_|WebSocket/.test(message.text());
      if (message.type() === "error" && !expected) User.mishaps.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(address)) User.mishaps.push(request.url());
    });
    await page.goto(address);
    const user = new User(page);
    await user.saved();
    return user;
  }

  constructor(page) {
    this.page = page;
    this.blocks = page.locator(".blocklySvg .blocklyBlockCanvas");
  }

  saved() {
    return this.sees("#saving", "All changes kept");
  }

  sees(selector, text) {
    return this.page.locator(selector, { hasText: text }).first().waitFor({ state: "attached" });
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  chip(name) {
    return this.page.locator("#materials").getByRole("button", { name, exact: true });
  }

  select(name) {
    return this.chip(name).click();
  }

  names() {
    return this.page.locator("#materials .name").allTextContents();
  }

  selected() {
    return this.page.locator("#materials [aria-pressed=true] .name").textContent();
  }

  /** Types over the field that is open. */
  async type(text) {
    await this.page.locator(".blocklyHtmlInput").fill(text);
    await this.page.keyboard.press("Enter");
  }

  async add(name, button = "New material") {
    await this.press(button);
    await this.type(name);
    await this.chip(name).waitFor();
  }

  block(type, nth = 0) {
    return this.blocks.locator(`g.${type}`).nth(nth);
  }

  /** Blockly lays its own layers over one another, so this clicks on a spot, as a hand does. */
  async clickOn(locator) {
    const { x, y, width, height } = await this.boxOf(locator);
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  async choose(field, choice) {
    await this.clickOn(field);
    await this.page.locator(".blocklyDropDownDiv").getByText(choice, { exact: true }).click();
  }

  /** Drags a block from a drawer until its corner is at a point. */
  async drag(drawer, type, target, nth = 0) {
    await this.page.locator(".blocklyToolboxCategory", { hasText: drawer }).click();
    const flyout = this.page.locator(".blocklyToolboxFlyout .blocklyBlockCanvas");
    const from = await this.boxOf(flyout.locator(`> g.${type}`).nth(nth));
    const { mouse } = this.page;
    const grip = { x: 3, y: 16 };
    await mouse.move(from.x + grip.x, from.y + grip.y);
    await mouse.down();
    // Round by open space, because blocks make way for one that passes over them.
    await mouse.move(from.x + 550, from.y + grip.y);
    await mouse.move(target.x + grip.x, target.y + grip.y);
    await mouse.up();
  }

  /** The mouth under a row of a block, which is found by the row's words. */
  async under(words, nth = 0) {
    const row = await this.boxOf(this.blocks.getByText(words, { exact: true }).nth(nth));
    return { x: row.x + 8, y: row.y + row.height + 16 };
  }

  async boxOf(locator) {
    await locator.waitFor();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return locator.boundingBox();
  }

  /** Paints a line between two cells. */
  async paint(name, [fromX, fromY], [toX, toY] = [fromX, fromY]) {
    await this.select(name);
    const { x, y, width } = await this.page.locator("#world").boundingBox();
    const cell = width / WORLD_WIDTH;
    await this.page.mouse.move(x + fromX * cell, y + fromY * cell);
    await this.page.mouse.down();
    await this.page.mouse.move(x + toX * cell, y + toY * cell);
    await this.page.mouse.up();
  }

  async count(name) {
    return Number(await this.chip(name).locator(".count").textContent());
  }

  /** Returns the share of a rectangle of cells that is not the colour of Empty. */
  filled(x, y, width, height) {
    return this.page.evaluate(
      (area) => {
        const { data } = document
          .querySelector("#world")
          .getContext("2d")
          .getImageData(...area);
        const pixels = new Uint32Array(data.buffer);
        return pixels.filter((abgr) => abgr !== 0xff33211b).length / pixels.length;
      },
      [x, y, width, height],
    );
  }

  /** Waits until every earlier stroke and press has had its effect. The world must be paused. */
  async step() {
    const tick = await this.tick();
    await this.press("Step");
    await this.until(async () => (await this.tick()) === tick + 1);
  }

  async pause() {
    await this.press("Pause");
    await this.sees("#paused-at", "Paused");
  }

  async tick() {
    return Number(/\d+/.exec(await this.page.locator("#paused-at").textContent()));
  }

  async until(condition) {
    for (const end = Date.now() + PATIENCE; !(await condition());) {
      if (Date.now() > end) throw new Error(`It never came true that ${condition}`);
      await this.page.waitForTimeout(50);
    }
  }

  async open(file) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open");
    await (await chooser).setFiles(file);
  }

  async save(path) {
    const download = this.page.waitForEvent("download");
    await this.press("Save");
    await (await download).saveAs(path);
    return JSON.parse(readFileSync(path, "utf8"));
  }

  async startOver(choice) {
    await this.press("Start over");
    await this.press(choice);
    await this.saved();
  }
}
