import { byId, make } from "./dom";

const SHOWN_MILLISECONDS = 10_000;

let timer: number | undefined;

/** Shows a short message, with a button that takes back what it reports. */
export function toast(message: string, undo?: () => void): void {
  const box = byId("toast");
  box.replaceChildren(make("span", {}, message));
  if (undo) {
    const button = make("button", {}, "Undo that");
    button.onclick = () => {
      dismissToast();
      undo();
    };
    box.append(button);
  }
  clearTimeout(timer);
  timer = setTimeout(dismissToast, SHOWN_MILLISECONDS);
}

export function dismissToast(): void {
  byId("toast").replaceChildren();
}

/** Shows a message that stays until it has been read. */
export function explain(title: string, message: string): void {
  byId("message-title").textContent = title;
  byId("message-text").textContent = message;
  byId<HTMLDialogElement>("message").showModal();
}
