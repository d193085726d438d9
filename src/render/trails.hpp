#pragma once

#include "render/dot_batch.hpp"
#include "render/screen_pass.hpp"

#include <array>
#include <functional>

namespace corpuscle {

/// Adds the light of dots to a bound viewport of this size, with or without their streaks.
using DrawLight = std::function<void(glm::ivec2, bool)>;

/// The fading light of where particles have been. It stays with the world as the camera moves.
class Trails {
public:
    /// Multiplies the old trails by `fade`, adds the dots' streaks, and returns the texture.
    GLuint extend(const DrawLight& drawLight, const Camera& camera, glm::ivec2 size, float fade);

private:
    ScreenPass fade_{"fade.frag"};
    std::array<Target, 2> targets_{Target(Target::Depth::HalfFloat), Target(Target::Depth::HalfFloat)};
    std::size_t newest_ = 0;
    Camera camera_;
};

} // namespace corpuscle
