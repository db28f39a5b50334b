package dev.bustle.editor.studio;

import java.util.List;

/**
 * A new version of the materials. A key stands for one material, whatever its name and place.
 *
 * @param base the revision that was edited
 * @param save the whole of the new save
 * @param keysBefore the keys of the materials in the base, in order
 * @param keys those in the new save
 */
public record Edit(String base, String save, List<String> keysBefore, List<String> keys) {}
