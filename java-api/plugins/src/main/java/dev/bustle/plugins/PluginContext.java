package dev.bustle.plugins;

import dev.bustle.entities.EntitySystem;
import dev.bustle.entities.SystemHandle;
import dev.bustle.entities.World;
import dev.bustle.sand.Material;
import java.util.Optional;

/**
 * A Java plugin's link to its host. The methods that add something work only during {@link
 * Plugin#load}. What the host has no use for is left out, as materials are where there is no sand.
 */
public interface PluginContext {
  /** Adds components. Each takes over the data of an earlier one of its name, field by field. */
  void addComponents(Class<?>... components);

  /** Adds a system, under a name that is new to the world. If it throws, it is switched off. */
  SystemOptions addSystem(String name, EntitySystem system);

  /** Adds sand materials. One replaces an earlier one of its name. */
  void addMaterials(Material... materials);

  /** Adds the kernels of a native plugin inside the jar, such as {@code "native/libwind.so"}. */
  void addKernels(String resource);

  /** Returns any plugin's kernel, which is looked up whenever it is scheduled. */
  Kernel kernel(String name);

  /** Returns the host's world, if it has one. Change it in {@link Plugin#start}, not before. */
  Optional<World> world();

  /** What {@link SystemHandle} would be told, for a system that is not in the world yet. */
  interface SystemOptions {
    /** Runs before these systems, which must exist and be in no group. */
    SystemOptions before(String... systems);

    /** Runs after these. Otherwise it runs after all that were added before it. */
    SystemOptions after(String... systems);

    /** See {@link SystemHandle#watches}. */
    SystemOptions watches(Class<?>... components);
  }
}
