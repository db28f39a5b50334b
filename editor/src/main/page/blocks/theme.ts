import { Theme, Themes } from "blockly/core";

/** Each is dark enough for white text. */
export const COLOURS = {
  recipes: "#d6407f",
  actions: "#2f72e0",
  choices: "#c96a0a",
  questions: "#1f8f55",
  loops: "#8250df",
  numbers: "#0f8799",
  materials: "#5b6784",
  top: "#39425e",
  note: "#8a7a3c",
};

export const FONT = { family: "Nunito, system-ui, sans-serif", weight: "700", size: 13 };

const styles = <T>(style: (colour: string) => T): Record<string, T> =>
  Object.fromEntries(Object.entries(COLOURS).map(([name, colour]) => [name, style(colour)]));

export const THEME = Theme.defineTheme("bustle", {
  name: "bustle",
  base: Themes.Zelos,
  blockStyles: styles((colourPrimary) => ({ colourPrimary })),
  categoryStyles: styles((colour) => ({ colour })),
  componentStyles: {
    workspaceBackgroundColour: "#fbfbfe",
    toolboxBackgroundColour: "#ffffff",
    flyoutBackgroundColour: "#eceff7",
    flyoutForegroundColour: "#39425e",
    flyoutOpacity: 1,
    scrollbarColour: "#c3c9d9",
  },
  fontStyle: FONT,
});
