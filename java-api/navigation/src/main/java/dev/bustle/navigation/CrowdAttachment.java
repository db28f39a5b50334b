package dev.bustle.navigation;

import dev.bustle.entities.Attachment;
import dev.bustle.support.StoredFormat;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Puts a crowd into a world's snapshots, files and hash. */
record CrowdAttachment(Crowd crowd) implements Attachment<CrowdSnapshot> {
  @Override
  public CrowdSnapshot snapshot() {
    return crowd.snapshot();
  }

  @Override
  public void restore(CrowdSnapshot snapshot) {
    crowd.restore(snapshot);
  }

  @Override
  public long hash() {
    return crowd.hash();
  }

  @Override
  public void write(CrowdSnapshot snapshot, DataOutput out) throws IOException {
    StoredFormat.writeBlock(out, snapshot.toBytes());
  }

  @Override
  public CrowdSnapshot read(DataInput in) throws IOException {
    return CrowdSnapshot.fromBytes(StoredFormat.readBlock(in), crowd.mesh());
  }
}
