#pragma once

#include "render/program.hpp"
#include "view/dot_look.hpp"
#include "view/shot.hpp"

#include <bitset>

namespace corpuscle {

/// A world's own arrays in the graphics card's memory. The vertex shader makes dots of them, so the processor does
/// nothing for each particle but copy it once, and not even that if the card steps the world.
class ParticleBatch {
public:
    ParticleBatch();
    ParticleBatch(const ParticleBatch&) = delete;
    ParticleBatch& operator=(const ParticleBatch&) = delete;
    ~ParticleBatch();

    /// Uploads what the shot needs and the card does not have yet.
    void show(const Shot& shot, const DotStyle& style);

    /// Adds the dots' light to a bound viewport of `targetSize`.
    void drawLight(glm::ivec2 targetSize, bool withStreaks) const;

private:
    /// In the order of the shader's inputs.
    enum Input : std::uint8_t { kX, kY, kVx, kVy, kMass, kType, kOwner, kClumpColor, kInputs };

    template <class Value>
    void upload(Input input, const std::vector<Value>& values);
    void borrow(const ParticleBuffers& buffers);
    void uploadLooks(const Colorer& colorer);
    void setUniforms(const Program& program) const;
    void bindInputs(bool arePerInstance) const;

    Program discs_{"particle.vert", "dot_light.frag"};
    Program points_{"particle.vert", "point_light.frag"};
    GLuint vertexArray_ = 0;
    std::array<GLuint, kInputs> buffers_{};
    std::bitset<kInputs> isUploaded_;
    bool isBorrowed_ = false;
    GLuint looks_ = 0;

    std::shared_ptr<const World> world_;
    std::shared_ptr<const Census> census_;
    Camera camera_;
    DotStyle style_;
    double typicalSpeed_ = 1.0;
    double heaviest_ = 0.0;
    double largestRadius_ = 0.0;
};

} // namespace corpuscle
