#pragma once

#include "render/bloom.hpp"
#include "render/mesh_batch.hpp"
#include "render/particle_batch.hpp"
#include "render/trails.hpp"
#include "view/land_picture.hpp"
#include "view/shot.hpp"

namespace corpuscle {

/// Turns dots into a picture. It needs a current OpenGL context for its whole life.
class Renderer {
public:
    /// Does the part of the work that is needed only when something has changed. `trailFade` is what is left of
    /// the trails since the last picture, and empty for none.
    void prepare(std::span<const Dot> dots, const Shot& shot, std::optional<float> trailFade);

    /// The same with fine effects, for dots that the graphics card makes by itself.
    void prepare(const ParticleBatch& particles, const Shot& shot, std::optional<float> trailFade);

    /// Replaces the trails so far by these capsules.
    void regrowTrails(std::span<const Dot> trails, const Shot& shot);

    /// Draws the prepared picture. The viewport has the camera's size.
    void present(const Viewport& viewport) const;

private:
    enum class Path : std::uint8_t { FullSize, DiscsOnGlow, Crowd };

    void sumCrowd(std::span<const Dot> dots, glm::ivec2 pictureSize);
    void sumLight(const DrawLight& drawLight, glm::ivec2 size);
    void addEffects(const DrawLight& drawLight, const Shot& shot, std::optional<float> trailFade);
    void prepareLandAndMesh(const Shot& shot);
    void drawMesh() const;
    void drawLand(const Viewport& viewport) const;
    void presentOnGlow(const Viewport& viewport) const;
    DrawLight lightOfBatch(const View& view) const;
    void compose(const Viewport& viewport) const;

    Program dotLight_{"dot.vert", "dot_light.frag"};
    Program dotScreen_{"dot.vert", "dot_screen.frag"};
    Program ball_{"dot.vert", "ball.frag"};
    Program meshProgram_{"mesh.vert", "mesh.frag"};
    ScreenPass compose_{"compose.frag"};
    ScreenPass landPass_{"land.frag"};
    LandPicture land_;
    Target landTexels_{Target::Depth::Byte};
    LandPicture::Placing landPlacing_{};
    DotBatch batch_;
    MeshBatch mesh_;
    Bloom bloom_;
    Trails trails_;
    Target light_{Target::Depth::HalfFloat};
    Target darkness_{Target::Depth::Byte}; ///< Stands in for an effect that is off.
    Target backdrop_{Target::Depth::Byte}; ///< The composed picture, where that is smaller than the viewport.
    std::vector<float> crowdLight_;

    View view_;
    bool hasBalls_ = false;
    Path path_ = Path::FullSize;
    GLuint bloomTexture_ = 0;
    GLuint trailTexture_ = 0;
};

} // namespace corpuscle
