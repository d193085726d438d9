#pragma once

#include "render/screen_pass.hpp"

#include <deque>

namespace corpuscle {

/// Spreads light by halving it down a ladder of sizes and adding the blurred rungs on the way back up.
/// The glow is about as wide, as a share of the picture, at any resolution.
class Bloom {
public:
    /// Returns the texture of the glow, which lasts until the next call.
    GLuint spread(const Target& light);

private:
    void resample(const Target& from, const Target& to, float spread, float weight) const;

    ScreenPass blur_{"blur.frag"};
    std::deque<Target> ladder_;
};

} // namespace corpuscle
