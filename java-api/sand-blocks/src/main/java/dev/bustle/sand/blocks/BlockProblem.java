package dev.bustle.sand.blocks;

/**
 * Something wrong with one block of a {@link BlockSave}.
 *
 * @param material the position of its material in the save, from 0
 * @param blockId Blockly's id of the block, or empty if it has none. A problem with the material as
 *     a whole is on its top block.
 * @param message the cause and a remedy, for someone who does not program. It may quote the save,
 *     so show it as text.
 */
public record BlockProblem(int material, String blockId, String message) {}
