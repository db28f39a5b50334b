// No work is lost to a reload, a second tab, or a server that is killed.
import assert from "node:assert/strict";
import { startServer } from "./programs.js";
import { User } from "./user.js";

export const keeping = {
  async "a reload keeps even a name that is half typed"({ user }) {
    await user.startOver("Use the starter set");
    await user.press("New material");
    await user.page.keyboard.type("Goo");
    await user.page.reload();
    await user.chip("Goo").waitFor();
    assert.equal(await user.selected(), "Goo");
    assert.equal((await user.names()).length, 7);
  },

  async "two tabs share their work, and both keep what they did with no server"(desk) {
    const { user, server } = desk;
    const other = await User.visit(desk.context, server.address);
    await other.add("Fog");
    await user.chip("Fog").waitFor();

    await server.kill();
    await user.sees("#warning", "The editor has stopped");
    await user.add("Slime", "Rename");
    await other.select("Goo");
    await other.add("Ooze", "Rename");
    await other.page.close();

    desk.server = await startServer(desk.folder, server.port);
    await user.saved();
    await user.page.reload();
    await user.chip("Ooze (other version)").waitFor();
    assert.deepEqual((await user.names()).slice(6), ["Slime", "Fog", "Ooze (other version)"]);
  },

  async "a server on another port has the materials and the world"(desk) {
    const { user } = desk;
    await user.pause();
    await user.paint("Fog", [20, 20], [200, 20]);
    await user.step();
    const [names, cells] = [await user.names(), await user.count("Fog")];
    // The world is written whenever a material is renamed, so this marks that it is on disk.
    await user.add("Mist", "Rename");
    await user.saved();
    await user.page.close();
    await desk.server.kill();

    desk.server = await startServer(desk.folder);
    desk.user = await User.visit(desk.context, desk.server.address);
    assert.deepEqual(
      await desk.user.names(),
      names.map((name) => name.replace("Fog", "Mist")),
    );
    await desk.user.until(async () => (await desk.user.count("Mist")) === cells);
  },
};
