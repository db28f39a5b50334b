/** The colours on offer, in rows of eight. */
// prettier-ignore
export const PALETTE = [
  "#ff8a80", "#ffb866", "#f0cf7e", "#b5e877", "#7de8cf", "#8ecbff", "#c3a6ff", "#ffa3d7",
  "#f03e3e", "#ff7a1a", "#ffd21f", "#4cc24a", "#17b8a6", "#3493f0", "#8f5cf0", "#f0569f",
  "#a32121", "#9c5a24", "#b08d2e", "#277a35", "#12707a", "#2450b5", "#5a32a8", "#9c2a6b",
  "#ffffff", "#dfe5ec", "#b4bcc8", "#8a93a3", "#5d6675", "#3a4150", "#1b2133", "#000000",
];

const FOR_NEWCOMERS = ["#f0569f", "#7de8cf", "#c3a6ff", "#ffd21f", "#b5e877", "#f03e3e", "#ffffff"];

/** Returns a colour that stands out, and if it can, one that is not yet used. */
export function nextColour(used: readonly string[]): string {
  return [...FOR_NEWCOMERS, ...PALETTE].find((colour) => !used.includes(colour)) ?? "#ffffff";
}

/** Returns a slightly darker colour. As a second colour, it gives a material some grain. */
export function shadeOf(colour: string): string {
  return colour.replace(/[\da-f]{2}/gi, (channel) =>
    Math.round(parseInt(channel, 16) * 0.82)
      .toString(16)
      .padStart(2, "0"),
  );
}
