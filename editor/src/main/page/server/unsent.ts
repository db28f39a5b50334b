// Changes that the server has not confirmed, kept in the browser in case the tab closes first.
import { same } from "../model/material";
import type { Materials } from "../model/material";
import { merge } from "../model/merge";

export interface Unsent {
  /** What the server last confirmed. */
  readonly base: Materials;
  /** What it was sent since, which may or may not have arrived. */
  readonly sent?: Materials;
  readonly mine: Materials;
}

const tab = crypto.randomUUID();
const prefix = (file: string): string => `unsent 1 ${file} `;

export function rebase({ base, sent, mine }: Unsent, theirs: Materials): Materials {
  return merge(same(sent, theirs) ? theirs : base, mine, theirs);
}

export function keepUnsent(file: string, unsent: Unsent | undefined): void {
  try {
    if (unsent) localStorage.setItem(prefix(file) + tab, JSON.stringify(unsent));
    else localStorage.removeItem(prefix(file) + tab);
  } catch {
    // The browser is full, or keeps nothing. The page still warns before it closes.
  }
}

/** Takes what earlier tabs left. */
export function takeUnsent(file: string): Unsent[] {
  try {
    return Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(prefix(file)))
      .map(([key, text]) => {
        localStorage.removeItem(key);
        return JSON.parse(text) as Unsent;
      });
  } catch {
    return [];
  }
}
