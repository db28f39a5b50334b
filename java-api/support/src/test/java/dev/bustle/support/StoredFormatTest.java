package dev.bustle.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class StoredFormatTest {
  private static final StoredFormat FORMAT = new StoredFormat("TESTFILE", 2, "a test file");
  private static final byte[] FILE = FORMAT.pack(out -> out.writeUTF("content"));

  private static String open(StoredFormat format, byte[] file) throws IOException {
    return format.unpack(file, (in, version) -> version + " " + in.readUTF());
  }

  @Test
  void aLaterReleaseOpensTheFileAndAnEarlierOneSaysWhyItCannot() throws IOException {
    assertThat(open(new StoredFormat("TESTFILE", 3, "a test file"), FILE)).isEqualTo("2 content");
    assertThatIOException()
        .isThrownBy(() -> open(new StoredFormat("TESTFILE", 1, "a test file"), FILE))
        .withMessageContaining("version 2");
  }

  @Test
  void everyFlippedBitAndEveryCutIsRefused() {
    for (int bit = 0; bit < FILE.length * 8; bit++) {
      byte[] flipped = FILE.clone();
      flipped[bit / 8] ^= (byte) (1 << (bit % 8));
      byte[] cut = Arrays.copyOf(FILE, bit / 8);
      String cause = bit < 64 ? "not a test file" : "damaged";
      assertThatIOException().isThrownBy(() -> open(FORMAT, flipped)).withMessageContaining(cause);
      assertThatIOException().isThrownBy(() -> open(FORMAT, cut)).withMessageContaining(cause);
    }
  }

  @Test
  void contentOfTheWrongLengthIsRefused() {
    assertThatIOException()
        .isThrownBy(() -> FORMAT.unpack(FILE, (in, version) -> in.readByte()))
        .withMessageContaining("past its end");
    assertThatIOException()
        .isThrownBy(() -> FORMAT.unpack(FILE, (in, version) -> in.readUTF() + in.readUTF()))
        .withMessageContaining("cut short");
  }
}
