import { coloursOf } from "../model/material";
import type { Material } from "../model/material";

export function byId<T extends HTMLElement = HTMLButtonElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as T;
}

/** Makes an element. A string among the children becomes text, never markup. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function swatch(material: Material): HTMLElement {
  const element = make("span", { className: "swatch" });
  element.style.background = `linear-gradient(135deg, ${coloursOf(material).join()})`;
  return element;
}

/** Changes an element's text only if it differs, which spares a layout in most frames. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
