package dev.bustle.sand.program;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reaction, or the end of a lifetime, which has no partners.
 *
 * @param anyBut whether the partners are those to leave out
 * @param self what the cell becomes, if it changes
 * @param other what its partner becomes, if it changes
 */
public record Change(
    List<String> partners,
    boolean anyBut,
    double chance,
    @Nullable String self,
    @Nullable String other,
    @Nullable String label) {}
