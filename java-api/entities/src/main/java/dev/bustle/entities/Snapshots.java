package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.image.Image;
import dev.bustle.entities.image.ImageHash;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.store.Store;
import dev.bustle.entities.store.Table;
import dev.bustle.support.Hashes;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Takes, restores and hashes the whole of a world's state. */
final class Snapshots {
  private final World world;
  private final Store store;
  private final SortedMap<String, Attachment<Object>> attachments = new TreeMap<>();

  Snapshots(World world) {
    this.world = world;
    store = world.store;
  }

  @SuppressWarnings("unchecked") // An attachment is only ever given what it made.
  void attach(String name, Attachment<?> attachment) {
    if (attachments.containsKey(name) || name.length() > Schema.MAX_NAME) {
      throw new IllegalArgumentException(
          "State cannot be attached as \"%s\". Choose a name that is new to this world, of up to %s characters."
              .formatted(name, Schema.MAX_NAME));
    }
    attachments.put(name, (Attachment<Object>) requireNonNull(attachment, "attachment"));
  }

  boolean detach(String name) {
    return attachments.remove(name) != null;
  }

  Snapshot take() {
    return new Snapshot(
        Image.copyOf(store, world.registry), world.systems.save(), copyAttachments());
  }

  long hash() {
    long hash = ImageHash.of(store.tables(), store.table.freeHandles(), world.registry);
    hash = Hashes.mix(hash, world.systems.save().hash());
    for (Map.Entry<String, Attachment<Object>> entry : attachments.entrySet()) {
      hash = Hashes.mix(Hashes.mix(hash, entry.getKey()), entry.getValue().hash());
    }
    return hash;
  }

  void restore(Snapshot snapshot) {
    if (!snapshot.attached.keySet().equals(attachments.keySet())) {
      throw new SnapshotException(
          "The snapshot has the attached states %s, and the world has %s. Attach or detach until they match."
              .formatted(snapshot.attached.keySet(), attachments.keySet()));
    }
    List<Table> tables = world.registry.thaw(snapshot.image);
    // One attachment refuses without harm, but a later one's refusal must undo the earlier.
    Map<String, Attached> undo = attachments.size() > 1 ? copyAttachments() : Map.of();
    try {
      restoreAttachments(snapshot.attached);
    } catch (RuntimeException e) {
      restoreAttachments(undo);
      throw e;
    }
    store.versions.change = snapshot.timeline.change();
    world.registry.install(tables, snapshot.image.freeHandles());
    world.systems.restore(snapshot.timeline);
  }

  private SortedMap<String, Attached> copyAttachments() {
    SortedMap<String, Attached> copies = new TreeMap<>();
    attachments.forEach((name, attachment) -> copies.put(name, new Attached(name, attachment)));
    return copies;
  }

  private void restoreAttachments(Map<String, Attached> states) {
    states.forEach(
        (name, state) -> {
          Attachment<Object> attachment = requireNonNull(attachments.get(name));
          attachment.restore(state.stateFor(attachment));
        });
  }
}
