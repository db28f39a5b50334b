// Fade, hue, grain, then opacity over the colour of air. The twin is Colours.java.
#include <cstring>

#include "sand/cells.h"
#include "simd.h"

namespace bustle::BUSTLE_ISA::sand {
namespace {

// Turns 0 to 100 into 0 to 256, after a shift by 8.
constexpr int32_t kPercent = 656;

HWY_INLINE Ints widen(const uint8_t* bytes) {
  return hn::PromoteTo(kInts, hn::LoadU(hn::Rebind<uint8_t, decltype(kInts)>(), bytes));
}

HWY_INLINE Ints top_byte(Ints word) { return shift_right<24>(word) & 0xFF; }

HWY_INLINE Ints share(const Cells& cells, int32_t property, int32_t at) {
  return shift_right<8>(widen(cells.data(property) + at) * kPercent);
}

// Each channel has 16 bits to itself.
HWY_INLINE Ints blend(Ints from, Ints to, Ints share) {
  constexpr hn::Repartition<uint16_t, decltype(kInts)> kHalves;
  const auto halves = [&](Ints v) { return hn::BitCast(kHalves, v.raw); };
  const auto weight = halves(share | shift_left<16>(share));
  const auto mix = [&](Ints a, Ints b) {
    return Ints(hn::BitCast(kInts, hn::ShiftRight<8>(halves(a) * (hn::Set(kHalves, 256) - weight) +
                                                     halves(b) * weight)));
  };
  return mix(from & 0xFF00FF, to & 0xFF00FF) |
         shift_left<8>(mix(shift_right<8>(from) & 0xFF, shift_right<8>(to) & 0xFF));
}

HWY_INLINE Ints shade(Ints colour, Ints grain, Ints noise) {
  const Mask darker = noise < 128;
  const Ints amount = grain * (noise & 127);
  return blend(colour, pick(darker, Ints(0), Ints(0xFFFFFF)),
               pick(darker, shift_right<7>(amount), shift_right<8>(amount)));
}

HWY_INLINE Ints turn_hue(Ints colour, Ints share) {
  const Ints red = colour & 0xFF;
  const Ints green = shift_right<8>(colour) & 0xFF;
  const Ints blue = shift_right<16>(colour);
  const Ints most = max(red, max(green, blue));
  const Ints gap = most - min(red, min(green, blue));
  const Ints circle = gap * 6;
  const Ints four = shift_left<2>(gap);
  const auto wrap = [&](Ints angle) { return pick(angle < circle, angle, angle - circle); };
  const auto channel = [&](Ints angle) {
    const Ints k = wrap(angle);
    return most - max(Ints(0), min(min(k, four - k), gap));
  };
  Ints hue = pick(red == most, green - blue + circle,
                  pick(green == most, blue - red + gap + gap, red - green + four));
  hue = wrap(wrap(hue) + shift_right<8>(circle * share));
  return channel(hue + four + gap) | shift_left<8>(channel(hue + four - gap)) |
         shift_left<16>(channel(hue + gap));
}

// Plain loads beat the instruction that gathers.
HWY_INLINE void look_up_row(const int32_t* palette, const uint8_t* codes,
                            int32_t* HWY_RESTRICT out) {
#pragma GCC unroll 16
  for (int32_t i = 0; i < SAND_ALIGN; ++i) {
    out[i] = palette[codes[i]];
    asm("" ::: "memory");  // or the compiler would gather after all
  }
}

template <bool kGlow>
void draw(const int64_t* frame, uint8_t* image, SandArea area) {
  const Cells cells(frame);
  const Ints air = cells.lookup[SAND_COLOUR_OF + clamp(cells.get(SAND_AIR), 0, SAND_OUTSIDE)];
  const bool fades = cells.in_use(SAND_DATA + SAND_FADE);
  const bool turns = cells.in_use(SAND_DATA + SAND_HUE);
  const bool thins = cells.in_use(SAND_DATA + SAND_OPACITY);
  const int32_t width = cells.get(SAND_WIDTH);
  const int32_t right = HWY_MIN(area.right, width);
  alignas(64) int32_t firsts[SAND_ALIGN] = {};
  alignas(64) int32_t seconds[SAND_ALIGN] = {};
  for (int32_t y = area.top; y < area.bottom; ++y) {
    const Words row{reinterpret_cast<int32_t*>(image) + int64_t{y} * width, 0};
    for (int32_t x = area.left; x < right; x += kLanes) {
      const int32_t at = cells.index(x, y);
      const int32_t lane = x & (SAND_ALIGN - 1);
      if (lane == 0) look_up_row(cells.lookup + SAND_COLOUR_OF, cells.codes + at, firsts);
      if (lane == 0 && (kGlow || fades))
        look_up_row(cells.lookup + SAND_FADED_OF, cells.codes + at, seconds);
      const Ints first = hn::Load(kInts, firsts + lane);
      const Ints second = hn::Load(kInts, seconds + lane);
      Ints colour = first & 0xFFFFFF;
      Ints alpha = top_byte(second);
      if (fades) colour = blend(colour, second, share(cells, SAND_FADE, at));
      if (turns) colour = turn_hue(colour, share(cells, SAND_HUE, at));
      colour = shade(colour, top_byte(first), top_byte(hn::BitCast(kInts, hashes_from(at))));
      if (thins) {
        const Ints opacity = share(cells, SAND_OPACITY, at);
        colour = blend(air, colour, opacity);
        alpha = shift_right<8>(alpha * opacity);
      }
      const Ints pixels = colour | shift_left<24>(kGlow ? alpha : Ints(0xFF));
      if (x + kLanes <= right) {
        row.store(x, pixels);
      } else {
        std::memcpy(row.data + x, Spilled(pixels).lane, (right - x) * sizeof(int32_t));
      }
    }
  }
}

}  // namespace

void colours(const int64_t* frame, uint8_t* image, SandArea area) {
  draw<false>(frame, image, area);
}

void glow(const int64_t* frame, uint8_t* image, SandArea area) { draw<true>(frame, image, area); }

}  // namespace bustle::BUSTLE_ISA::sand
