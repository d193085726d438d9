#pragma once

#include "render/dot_batch.hpp"
#include "render/screen_pass.hpp"

#include <array>

namespace corpuscle {

/// The fading light of where particles have been. It stays with the world as the camera moves.
class Trails {
public:
    /// Multiplies the old trails by `fade`, adds the dots' streaks with `dotLight`, and returns the texture.
    GLuint extend(const DotBatch& dots, const Program& dotLight, const Camera& camera, glm::ivec2 size, float fade);

private:
    ScreenPass fade_{"fade.frag"};
    std::array<Target, 2> targets_{Target(Target::Depth::HalfFloat), Target(Target::Depth::HalfFloat)};
    std::size_t newest_ = 0;
    Camera camera_;
};

} // namespace corpuscle
