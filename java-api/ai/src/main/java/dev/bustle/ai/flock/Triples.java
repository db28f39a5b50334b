package dev.bustle.ai.flock;

/**
 * A vector for each bird of a batch. Each loop is short and plain, so that HotSpot vectorises it.
 */
final class Triples {
  final float[] a;
  final float[] b;
  final float[] c;

  Triples(int size) {
    a = new float[size];
    b = new float[size];
    c = new float[size];
  }

  void set(int i, float newA, float newB, float newC) {
    a[i] = newA;
    b[i] = newB;
    c[i] = newC;
  }

  void squared(float[] result, int count) {
    for (int i = 0; i < count; i++) {
      result[i] = a[i] * a[i] + b[i] * b[i] + c[i] * c[i];
    }
  }

  void add(Triples other, float[] scale, int count) {
    for (int i = 0; i < count; i++) {
      a[i] += other.a[i] * scale[i];
      b[i] += other.b[i] * scale[i];
      c[i] += other.c[i] * scale[i];
    }
  }
}
