package dev.bustle.ai;

/** A {@link Motion} outside any world. */
final class PlainMotion implements Motion {
  private float x;
  private float y;
  private float z;
  private float vx;
  private float vy;
  private float vz;

  @Override
  public float x() {
    return x;
  }

  @Override
  public void x(float x) {
    this.x = x;
  }

  @Override
  public float y() {
    return y;
  }

  @Override
  public void y(float y) {
    this.y = y;
  }

  @Override
  public float z() {
    return z;
  }

  @Override
  public void z(float z) {
    this.z = z;
  }

  @Override
  public float vx() {
    return vx;
  }

  @Override
  public void vx(float vx) {
    this.vx = vx;
  }

  @Override
  public float vy() {
    return vy;
  }

  @Override
  public void vy(float vy) {
    this.vy = vy;
  }

  @Override
  public float vz() {
    return vz;
  }

  @Override
  public void vz(float vz) {
    this.vz = vz;
  }

  @Override
  public String toString() {
    return "at (%s, %s, %s), moving (%s, %s, %s)".formatted(x, y, z, vx, vy, vz);
  }
}
