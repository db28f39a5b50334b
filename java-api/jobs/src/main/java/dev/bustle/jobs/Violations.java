package dev.bustle.jobs;

import org.jspecify.annotations.Nullable;

/** The safety system's messages. Each gives who, what and the fix. */
final class Violations {
  private Violations() {}

  static JobSafetyException conflict(Job job, Use use, Job owner) {
    String fix;
    if (owner.scheduler != job.scheduler) {
      fix = "Complete \"%s\" first: it belongs to another job system.";
    } else if (owner == Frame.currentJob()) {
      fix = "Schedule it outside \"%1$s\", with the handle of \"%1$s\" as a dependency.";
    } else {
      fix = "Pass the handle of \"%s\" as a dependency, or complete it first.";
    }
    return new JobSafetyException(
        "Job \"%s\" %s %s. %s%s%s"
            .formatted(
                job.name,
                use.access().verb(),
                owned(use.resource(), owner),
                fix.formatted(owner.name),
                job.whereScheduled(),
                owner.whereScheduled()));
  }

  static JobSafetyException touchWhileOwned(
      @Nullable Job caller, Access access, ResourceToken resource, Job owner) {
    if (caller == null) {
      return new JobSafetyException(
          "Code outside a job %s %s. Call complete() on the handle of \"%s\" first.%s"
              .formatted(
                  access.verb(), owned(resource, owner), owner.name, owner.whereScheduled()));
    }
    return new JobSafetyException(
        "Job \"%s\" %s %s. Declare it with %s(...), and pass the handle of \"%s\" as a dependency.%s%s"
            .formatted(
                caller.name,
                access.verb(),
                owned(resource, owner),
                access.verb(),
                owner.name,
                caller.whereScheduled(),
                owner.whereScheduled()));
  }

  static JobSafetyException undeclared(Job job, Access access, ResourceToken resource) {
    return new JobSafetyException(
        "Job \"%s\" %s \"%s\", which it did not declare. Add it to the job's %s(...).%s"
            .formatted(
                job.name, access.verb(), resource.name(), access.verb(), job.whereScheduled()));
  }

  static JobSafetyException writeToRead(Job job, ResourceToken resource) {
    return new JobSafetyException(
        "Job \"%s\" writes \"%s\", which it declared with reads(...). Declare it with writes(...).%s"
            .formatted(job.name, resource.name(), job.whereScheduled()));
  }

  static JobSafetyException outsideBatch(
      Job job, ResourceToken column, int index, int from, int to) {
    return new JobSafetyException(
        "Job \"%s\" writes \"%s\" at index %s, outside its batch of %s to %s. Keep to the batch, or declare the column with writesAnywhere(...).%s"
            .formatted(job.name, column.name(), index, from, to - 1, job.whereScheduled()));
  }

  static JobSafetyException notInBatch(Job job, String method, ResourceToken container) {
    return new JobSafetyException(
        "Job \"%s\" calls %s() on \"%s\" while its other batches may be writing. Call it before or after the parallel job.%s"
            .formatted(job.name, method, container.name(), job.whereScheduled()));
  }

  private static String owned(ResourceToken resource, Job owner) {
    Access access = resource.owners.owningWriter() == owner ? Access.WRITE : Access.READ;
    return "\"%s\", which job \"%s\" still %s"
        .formatted(resource.name(), owner.name, access.verb());
  }
}
