#pragma once

#include "render/screen_pass.hpp"

#include <deque>

namespace corpuscle {

/// Makes the glow, as view/look.hpp describes it.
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
