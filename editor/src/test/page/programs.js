// Starts the server and the browser. PageTest.java says where they are.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export async function startServer(folder, port = 0) {
  const flags = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xlog:disable"];
  const child = spawn(process.env.JAVA, [...flags, "dev.bustle.editor.ServerMain", port, folder], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  for await (const address of createInterface(child.stdout)) {
    const kill = () => child.kill("SIGKILL") && exit;
    return { address, port: new URL(address).port, kill };
  }
  throw new Error("The server ended before it gave its address.");
}

export function startBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    timeout: 300_000,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}
