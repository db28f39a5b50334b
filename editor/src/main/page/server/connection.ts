import type { Answers, Questions } from "./protocol";

/** The server understood, and says no. Its message is for the user. */
export class Refusal extends Error {}

/** There was no answer. The server may or may not have had the question. */
export class Offline extends Error {}

export const RETRY_MILLISECONDS = 500;

export function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The socket to the server, opened whenever there is something to ask. Answers come in order. */
export class Connection {
  private socket?: Promise<WebSocket>;
  private readonly waiting: ((answer?: ArrayBuffer) => void)[] = [];

  /** False from a failure to connect until the next success. */
  online = true;
  onChange = (): void => {};

  async ask<K extends keyof Questions>(ask: K, question: Questions[K]): Promise<Answers[K]> {
    const socket = await (this.socket ??= this.open());
    if (socket.readyState !== WebSocket.OPEN) throw new Offline();
    socket.send(JSON.stringify({ ask, ...question }));
    const bytes = await new Promise<ArrayBuffer | undefined>((done) => this.waiting.push(done));
    if (!bytes) throw new Offline();
    const length = new DataView(bytes).getUint32(0);
    const json = new TextDecoder().decode(new Uint8Array(bytes, 4, length));
    const answer = JSON.parse(json) as Answers[K] & { refusal?: string };
    if (answer.refusal !== undefined) throw new Refusal(answer.refusal);
    return { ...answer, pixels: new Uint8ClampedArray(bytes, 4 + length) };
  }

  private async open(): Promise<WebSocket> {
    try {
      // Browsers wait longer after each socket that fails, but not after a request that does.
      if (!this.online) await fetch("icon.svg", { method: "HEAD", cache: "no-store" });
      const socket = await this.connect();
      this.report(true);
      return socket;
    } catch {
      this.socket = undefined;
      this.report(false);
      throw new Offline();
    }
  }

  private connect(): Promise<WebSocket> {
    return new Promise((resolve, reject) => {
      const socket = new WebSocket(`ws://${location.host}/page-socket`);
      socket.binaryType = "arraybuffer";
      socket.onopen = () => resolve(socket);
      socket.onmessage = (event: MessageEvent<ArrayBuffer>) => this.waiting.shift()?.(event.data);
      socket.onclose = () => {
        this.socket = undefined;
        for (const done of this.waiting.splice(0)) done();
        reject(new Offline());
      };
    });
  }

  private report(online: boolean): void {
    if (online === this.online) return;
    this.online = online;
    this.onChange();
  }
}
