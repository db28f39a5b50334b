package dev.bustle.polarity.state;

/** What every ship, shot, enemy and core has one of. */
public enum Polarity {
  /** Drawn round. */
  AZURE,
  /** Drawn as a diamond. */
  AMBER;

  public Polarity opposite() {
    return this == AZURE ? AMBER : AZURE;
  }

  /** Returns by how much damage of this polarity is multiplied on an enemy. */
  public int against(Polarity enemy) {
    return enemy == this ? 1 : 2;
  }
}
