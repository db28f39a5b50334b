// Shows on the blocks themselves which are wrong, and which do nothing.
import { icons } from "blockly/core";
import type { BlockSvg, WorkspaceSvg } from "blockly/core";
import { TOP_BLOCK } from "../model/material";
import type { Problem } from "../server/protocol";

export function markProblems(workspace: WorkspaceSvg, problems: readonly Problem[]): void {
  const messages = new Map<BlockSvg, string[]>();
  for (const { blockId, message } of problems) {
    const block = blockOf(workspace, blockId);
    if (block) messages.set(block, [...(messages.get(block) ?? []), message]);
  }
  for (const block of workspace.getAllBlocks()) {
    const own = messages.get(block);
    if (
      block.getSvgRoot().classList.toggle("faulty", own !== undefined) ||
      block.hasIcon(icons.IconType.WARNING)
    ) {
      // A bubble does not wrap its text.
      block.setWarningText(own?.join("\n").replace(/(.{30,50}) /g, "$1\n") ?? null);
    }
  }
}

/** Returns the block to point at. A socket's built-in block has no room for a mark. */
export function blockOf(workspace: WorkspaceSvg, id: string): BlockSvg | null {
  const block = workspace.getBlockById(id);
  return block?.isShadow() ? block.getParent() : block;
}

/** Pales the blocks that lie outside the top block, and returns whether there are any. */
export function markLoose(workspace: WorkspaceSvg): boolean {
  let any = false;
  for (const block of workspace.getAllBlocks()) {
    const loose = !block.getParent() && block.type !== TOP_BLOCK && block.type !== "note";
    any = block.getSvgRoot().classList.toggle("loose", loose) || any;
  }
  return any;
}
