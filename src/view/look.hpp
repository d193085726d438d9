#pragma once

#include "model/palette.hpp"
#include "view/image.hpp"

#include <corpuscle/scene.hpp>

#include <vector>

// The numbers of the look, for the screen and for exports alike. light.glsl has its formulas.
//
// A pixel is the sum of the dots' light, of their glow, and of the brightest trail that passes it.

namespace corpuscle {

/// The background that the light theme gives a world that has none of its own.
inline constexpr Color kPaperColor = colorFromHex(0xf6f4ee);

inline constexpr float kTrailWeight = 0.16F;

// The glow is the light, blurred down a ladder of sizes, whose last rungs are added on the way back up.
inline constexpr std::size_t kGlowRungs = 4;
inline constexpr float kWiderShare = 0.6F;   ///< Of the light of the next finer rung.
inline constexpr float kDownwardBlur = 0.8F; ///< How far its four taps lie to each side, in the source's pixels.
inline constexpr float kUpwardBlur = 0.6F;

/// The rungs below a picture of this size. The last have the same sizes for all, so the glow looks the same in all.
std::vector<PixelSize> glowLadder(PixelSize size);

bool isPaper(const View& view);

float glowWeight(const View& view);

/// What is left of a trail after so many steps.
double trailFade(const View& view, double steps);

} // namespace corpuscle
