#include "render/bloom.hpp"

#include "view/look.hpp"

namespace corpuscle {

GLuint Bloom::spread(const Target& light) {
    blur_.use();
    std::size_t rungs = 0;
    const Target* finer = &light;
    for (const PixelSize size : glowLadder({light.size().x, light.size().y})) {
        if (rungs == ladder_.size()) {
            ladder_.emplace_back(Target::Depth::HalfFloat);
        }
        Target& rung = ladder_[rungs++];
        rung.resize({size.width, size.height});
        resample(*finer, rung, kDownwardBlur, 1.0F);
        finer = &rung;
    }

    const std::size_t finest = rungs - kGlowRungs;
    const Blending adding(GL_FUNC_ADD);
    for (std::size_t rung = rungs - 1; rung > finest; --rung) {
        resample(ladder_[rung], ladder_[rung - 1], kUpwardBlur, kWiderShare);
    }
    return ladder_[finest].texture();
}

void Bloom::resample(const Target& from, const Target& to, float spread, float weight) const {
    blur_.setTexture("source", 0, from.texture());
    blur_.set("spread", spread / glm::vec2(from.size()));
    blur_.set("weight", weight);
    blur_.drawInto(to.viewport());
}

} // namespace corpuscle
