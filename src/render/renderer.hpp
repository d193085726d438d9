#pragma once

#include "render/bloom.hpp"
#include "render/trails.hpp"

namespace corpuscle {

enum class Effects : std::uint8_t {
    Fast, ///< Light is summed at a reduced size, and crisp discs go on top. It suits a software driver.
    Fine, ///< Light is summed at full size.
};

struct Look {
    Effects effects = Effects::Fine;
    bool isPaper = false; ///< Ink on a light ground, in place of light on a dark one.
    float glow = 1.0F;
    std::optional<float> trailFade; ///< What is left of the trails since the last picture. Empty: no trails.

    bool operator==(const Look&) const = default;
};

/// Turns dots into a picture. It needs a current OpenGL context for its whole life.
class Renderer {
public:
    /// Does the part of the work that is needed only when something has changed.
    void prepare(std::span<const Dot> dots, const Camera& camera, const Look& look);

    /// Draws the prepared picture. The viewport has the camera's size.
    void present(const Viewport& viewport) const;

private:
    enum class Path : std::uint8_t { FullSize, DiscsOnGlow, Crowd };

    void sumLight(std::span<const Dot> dots, glm::ivec2 pictureSize);
    void compose(const Viewport& viewport) const;

    Program dotLight_{"dot.vert", "dot_light.frag"};
    Program dotScreen_{"dot.vert", "dot_screen.frag"};
    ScreenPass compose_{"compose.frag"};
    DotBatch batch_;
    Bloom bloom_;
    Trails trails_;
    Target light_{Target::Depth::HalfFloat};
    Target darkness_{Target::Depth::Byte}; ///< Stands in for an effect that is off.
    Target backdrop_{Target::Depth::Byte}; ///< The composed picture, where that is smaller than the viewport.
    std::vector<float> crowdLight_;

    Look look_;
    Path path_ = Path::FullSize;
    GLuint bloomTexture_ = 0;
    GLuint trailTexture_ = 0;
};

} // namespace corpuscle
