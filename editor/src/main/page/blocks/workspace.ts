import * as Blockly from "blockly/core";
import * as english from "blockly/msg/en";
import {
  TOP_BLOCK,
  coloursOf,
  fieldOf,
  mapBlocks,
  nameOf,
  topBlock,
  withTopBlock,
} from "../model/material";
import type { BlockState, Material } from "../model/material";
import type { Store } from "../model/store";
import { defineFixedBlocks, respelled } from "./definitions";
import { defineGrowingBlocks } from "./growing";
import { defineMaterialBlocks } from "./material-blocks";
import { THEME } from "./theme";
import { TOOLBOX, fillDrawers } from "./toolbox";

/** Blockly's own undo would cover one material only, and its other extras confuse a beginner. */
const UNWANTED_MENU_ITEMS = ["undoWorkspace", "redoWorkspace", "blockInline", "workspaceDelete"];

export function createWorkspace(container: HTMLElement, store: Store): Blockly.WorkspaceSvg {
  Blockly.setLocale(english as unknown as Record<string, string>);
  defineFixedBlocks();
  defineGrowingBlocks();
  defineMaterialBlocks(store);
  for (const name of ["undo", "redo"]) Blockly.ShortcutRegistry.registry.unregister(name);
  for (const id of UNWANTED_MENU_ITEMS) Blockly.ContextMenuRegistry.registry.unregister(id);
  Blockly.config.snapRadius = Blockly.config.connectingSnapRadius = 64;
  Blockly.Scrollbar.scrollbarThickness = 12;

  const workspace = Blockly.inject(container, {
    renderer: "zelos",
    theme: THEME,
    toolbox: TOOLBOX,
    media: "media/",
    sounds: false,
    modalInputs: false,
    comments: false,
    collapse: false,
    disable: false,
    trashcan: true,
    maxTrashcanContents: 0,
    grid: { spacing: 32, length: 2, colour: "#cfd4e2" },
    move: { scrollbars: true, drag: true, wheel: true },
    zoom: { controls: true, startScale: container.clientWidth < 700 ? 0.65 : 0.8, minScale: 0.3 },
  });
  fillDrawers(workspace, store);
  new ResizeObserver(() => Blockly.svgResize(workspace)).observe(container);
  return workspace;
}

/** Puts a material's blocks on a workspace, with no events. Throws if one is unknown or misfits. */
export function loadBlocks(workspace: Blockly.Workspace, material: Material): void {
  const [COLOR, COLOR2] = coloursOf(material);
  const fields = { NAME: nameOf(material), COLOR, COLOR2 };
  const { blocks } = withTopBlock(mapBlocks(material, respelled), { fields, deletable: false });
  Blockly.Events.disable();
  try {
    Blockly.serialization.workspaces.load({ blocks: { languageVersion: 0, blocks } }, workspace);
  } finally {
    Blockly.Events.enable();
  }
}

/** Returns a material with the workspace's blocks. */
export function readBlocks(workspace: Blockly.Workspace, material: Material): Material {
  const blocks = workspace
    .getTopBlocks()
    .map((block) => Blockly.serialization.blocks.save(block, { addCoordinates: true }))
    .filter((block): block is BlockState => block !== null);
  const read = { ...material, blocks };
  if (coloursOf(read).join() !== coloursOf(material).join()) return read;
  // Older saves have a range of alpha in place of a second colour, which lasts until one is picked.
  const NAME = fieldOf(topBlock(read), "NAME");
  return withTopBlock(read, { fields: { ...topBlock(material).fields, NAME } });
}

/** Says why a material's blocks cannot be shown, if they cannot. */
export function whyUnloadable(material: Material): string | undefined {
  const scratch = new Blockly.Workspace();
  try {
    loadBlocks(scratch, material);
    return undefined;
  } catch (error) {
    const reason = (error instanceof Error ? error.message : String(error)).slice(0, 160);
    return `The blocks of “${nameOf(material)}” are not ones that this editor knows (${reason}).`;
  } finally {
    scratch.dispose();
  }
}

export function topBlockOn(workspace: Blockly.WorkspaceSvg): Blockly.BlockSvg | undefined {
  return workspace.getTopBlocks().find((block) => block.type === TOP_BLOCK);
}
