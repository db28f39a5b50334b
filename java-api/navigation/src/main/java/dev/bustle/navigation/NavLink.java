package dev.bustle.navigation;

import dev.bustle.entities.Component;
import dev.bustle.entities.Name;

/** Ties an entity to its agent, and remembers enough to tell what the user has changed since. */
@Name("bustle.NavLink")
interface NavLink extends Component {
  long agent();

  void agent(long agent);

  /** The entity's bits. Not an entity field, which would follow a copy and hide that it is one. */
  long owner();

  void owner(long owner);

  long placeHash();

  void placeHash(long hash);

  long bodyHash();

  void bodyHash(long hash);

  long goalHash();

  void goalHash(long hash);
}
