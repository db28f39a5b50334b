package dev.bustle.entities;

/**
 * State outside a world, such as a crowd, that is part of its snapshots, files, hash and
 * differences once {@link World#attach} has been called. The world calls it with no job running.
 *
 * @param <S> a copy of the state, which nobody changes afterwards
 */
public interface Attachment<S> extends Codec<S> {
  /** Copies the state. */
  S snapshot();

  /** Goes back to a copy, or throws and changes nothing. */
  void restore(S snapshot);

  /** Hashes the present state. */
  long hash();

  /** Says where two copies first differ. It is asked only when their bytes do. */
  default String firstDifference(S first, S second) {
    return "the stored states differ";
  }
}
