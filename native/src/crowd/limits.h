// An agent's own limits on turning and on changing speed. A limit of 0 is none.
#ifndef BUSTLE_CROWD_LIMITS_H
#define BUSTLE_CROWD_LIMITS_H

#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {

// The angle comes from the tangent of its half, which takes no trigonometry and errs on the low
// side. One that has never walked may face any way.
HWY_INLINE Planar limit_turn(Planar faced, Planar wanted, Floats rate, float dt) {
  const Floats half = min(rate * (dt * 0.5f), 1.0f);
  const Floats scale = 1.0f / (1.0f + half * half);
  const Floats sine = (half + half) * scale;
  const Floats side = cross(faced, wanted);
  const Mask binds = (rate > 0.0f) & ((abs(side) > sine) | (dot(faced, wanted) < 0.0f));
  const Planar most = turned(faced, pick(side > 0.0f, sine, -sine), (1.0f - half * half) * scale);
  return pick(binds, unit(most), wanted);
}

// It turns on the spot to go back, and slows so that it never circles its spot.
HWY_INLINE Floats slow_to_turn(Floats speed, Planar heading, Planar way, Floats rate, Floats top,
                               Floats to_spot) {
  const Floats on_arc = rate * to_spot * 0.5f / max(abs(cross(heading, way)), 0.001f);
  return pick(rate > 0.0f, min(speed, min(top * max(dot(heading, way), 0.0f), on_arc)), speed);
}

// It brakes in time for its spot, and harder than the limit only where it would overshoot that.
HWY_INLINE Floats limit_gain(Floats speed, Floats before, Floats acceleration, float dt, Floats top,
                             Floats to_spot) {
  const Floats change = acceleration * dt;
  const Floats braking = sqrt(acceleration * to_spot * 1.8f);
  const Floats eased = max(min(min(speed, braking), before + change), min(before - change, top));
  return pick(acceleration > 0.0f, min(eased, to_spot * (1.0f / dt)), speed);
}

}  // namespace bustle::BUSTLE_ISA

#endif
