#include "render/renderer.hpp"

#include "render/crowd_light.hpp"

namespace corpuscle {
namespace {

/// With more dots than this in the picture, each is tiny, and the fast effects draw only their light.
constexpr std::size_t kCrowd = 24'000;
constexpr std::size_t kMostBodies = 1000;
constexpr float kLeastBodyRadius = 4.0F; ///< In pixels.

constexpr float kBloomWeight = 0.17F;
constexpr float kTrailWeight = 0.16F;

/// Under crisp discs, a little of the reduced light shows where they pile up.
constexpr float kUnderlayWeight = 0.08F;

/// On paper a halo is a stain, so it is kept faint.
constexpr float kPaperGlowShare = 0.22F;

glm::vec3 backgroundOf(const Look& look) {
    return look.isPaper ? glm::vec3(0.965F, 0.955F, 0.935F) : glm::vec3(0.022F, 0.027F, 0.05F);
}

} // namespace

void Renderer::prepare(std::span<const Dot> dots, const Camera& camera, const Look& look) {
    const glm::ivec2 size(camera.pixels.x, camera.pixels.y);
    const bool hadTrails = trailTexture_ != darkness_.texture();
    look_ = look;
    path_ = Path::FullSize;
    if (look.effects == Effects::Fast) {
        path_ = dots.size() > kCrowd ? Path::Crowd : Path::DiscsOnGlow;
    }
    sumLight(dots, size);

    bloomTexture_ = look.glow > 0.0F ? bloom_.spread(light_) : darkness_.texture();
    trailTexture_ = darkness_.texture();
    glm::ivec2 composedSize = light_.size();
    if (look.trailFade && path_ != Path::Crowd) {
        composedSize = path_ == Path::FullSize ? size : size / 2;
        trailTexture_ = trails_.extend(batch_, dotLight_, camera, composedSize, hadTrails ? *look.trailFade : 0.0F);
    }
    if (path_ != Path::FullSize) {
        backdrop_.resize(composedSize);
        compose(backdrop_.viewport());
    }
}

void Renderer::sumLight(std::span<const Dot> dots, glm::ivec2 pictureSize) {
    if (path_ == Path::Crowd) {
        light_.resize(pictureSize / 2);
        sumCrowdLight(dots, pictureSize, light_.size(), crowdLight_);
        light_.upload(crowdLight_);
        std::vector<Dot> bodies; // These are too large to be points of light.
        for (const Dot& dot : dots) {
            if (dot.radius > kLeastBodyRadius && bodies.size() < kMostBodies) {
                bodies.push_back(dot);
            }
        }
        batch_.upload(bodies.size() < kMostBodies ? bodies : std::span<const Dot>(), pictureSize);
        return;
    }
    batch_.upload(dots, pictureSize);
    light_.resize(path_ == Path::FullSize ? pictureSize : pictureSize / 4);
    light_.clear();
    const Blending adding(GL_FUNC_ADD);
    dotLight_.use();
    batch_.draw(dotLight_, light_.size(), false);
}

void Renderer::compose(const Viewport& viewport) const {
    compose_.use();
    compose_.setTexture("direct", 0, light_.texture());
    compose_.setTexture("bloom", 1, bloomTexture_);
    compose_.setTexture("trails", 2, trailTexture_);
    const float glow = look_.glow * (look_.isPaper ? kPaperGlowShare : 1.0F);
    compose_.set("weights", glm::vec3(path_ == Path::DiscsOnGlow ? kUnderlayWeight * glow : 1.0F, kBloomWeight * glow,
                                      kTrailWeight));
    compose_.set("background", backgroundOf(look_));
    compose_.set("isPaper", look_.isPaper ? 1.0F : 0.0F);
    compose_.set("dither", path_ == Path::FullSize ? 1.0F / 255.0F : 0.0F);
    compose_.drawInto(viewport);
    glActiveTexture(GL_TEXTURE0);
}

void Renderer::present(const Viewport& viewport) const {
    if (path_ == Path::FullSize) {
        compose(viewport);
        return;
    }
    viewport.bind();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, backdrop_.viewport().framebuffer);
    const glm::ivec2 end = viewport.corner + viewport.size;
    glBlitFramebuffer(0, 0, backdrop_.size().x, backdrop_.size().y, viewport.corner.x, viewport.corner.y, end.x, end.y,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    // Neither equation depends on the particles' order, which changes with every step.
    const Blending strongest(look_.isPaper ? GL_MIN : GL_MAX);
    dotScreen_.use();
    dotScreen_.set("background", backgroundOf(look_));
    dotScreen_.set("isPaper", look_.isPaper ? 1.0F : 0.0F);
    batch_.draw(dotScreen_, viewport.size, false);
}

} // namespace corpuscle
