#include "render/bloom.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// The glow is made of the last rungs, of which the coarsest is at most this many pixels on its shorter side.
constexpr int kCoarsestSide = 17;
constexpr std::size_t kGlowRungs = 4;

/// Each rung adds this share of the light of the one finer than it.
constexpr float kWiderShare = 0.6F;

} // namespace

GLuint Bloom::spread(const Target& light) {
    blur_.use();
    std::size_t rungs = 0;
    const Target* finer = &light;
    do {
        if (rungs == ladder_.size()) {
            ladder_.emplace_back(Target::Depth::HalfFloat);
        }
        Target& rung = ladder_[rungs++];
        rung.resize((finer->size() + 1) / 2);
        resample(*finer, rung, 0.8F, 1.0F);
        finer = &rung;
    } while (std::min(finer->size().x, finer->size().y) > kCoarsestSide);

    const std::size_t finest = rungs - std::min(rungs, kGlowRungs);
    const Blending adding(GL_FUNC_ADD);
    for (std::size_t rung = rungs - 1; rung > finest; --rung) {
        resample(ladder_[rung], ladder_[rung - 1], 0.6F, kWiderShare);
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
