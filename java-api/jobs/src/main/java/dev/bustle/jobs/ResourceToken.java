package dev.bustle.jobs;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The identity of a {@link Resource}, and the record of the jobs that own it. Made by {@link
 * Resource#of}. Threads that share a resource order their own calls.
 */
public final class ResourceToken implements Resource {

  private final String name;
  private final Use onlyRead = new Use(this, Access.READ, null);
  private final Use onlyWritten = new Use(this, Access.WRITE, null);

  final Owners owners = new Owners();

  ResourceToken(String name) {
    this.name = Objects.requireNonNull(name, "name");
  }

  /** Returns the name that messages use. */
  public String name() {
    return name;
  }

  @Override
  public ResourceToken token() {
    return this;
  }

  /**
   * Checks that the caller may read the resource now, whether or not checked mode is on.
   *
   * @throws JobSafetyException if a job owns it for writing, and the caller is not a job that
   *     declared it
   */
  public void checkRead() {
    Job owner = owners.owningWriter();
    if (owner != null) {
      Job caller = Frame.currentJob();
      if (caller == null || caller.accessTo(this) == null) {
        throw Violations.touchWhileOwned(caller, Access.READ, this, owner);
      }
    }
  }

  /**
   * Checks that the caller may write the resource now, whether or not checked mode is on.
   *
   * @throws JobSafetyException if any job owns it, and the caller is not a job that declared it as
   *     written
   */
  public void checkWrite() {
    Job owner = owners.anyOwner();
    if (owner != null) {
      Job caller = Frame.currentJob();
      Access declared = caller == null ? null : caller.accessTo(this);
      if (caller == null || declared == null) {
        throw Violations.touchWhileOwned(caller, Access.WRITE, this, owner);
      }
      if (declared == Access.READ) {
        throw Violations.writeToRead(caller, this);
      }
    }
  }

  @Override
  public String toString() {
    return "Resource \"" + name + "\"";
  }

  /** Adds this to a job's list. A list of one is shared, which spares most jobs an allocation. */
  Use use(Access access, @Nullable Use next) {
    if (next != null || access == Access.WRITE_ANYWHERE) {
      return new Use(this, access, next);
    }
    return access == Access.READ ? onlyRead : onlyWritten;
  }
}
