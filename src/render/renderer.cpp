#include "render/renderer.hpp"

#include "render/crowd_light.hpp"
#include "view/depth_cues.hpp"
#include "view/look.hpp"

namespace corpuscle {
namespace {

/// With more dots than this in the picture, each is tiny, and the fast effects draw only their light.
constexpr std::size_t kCrowd = 24'000;
constexpr std::size_t kMostBodies = 1000;
constexpr float kLeastBodyRadius = 4.0F; ///< In pixels.

/// Under crisp discs, a little of the reduced light shows where they pile up. It is a share of the glow's weight.
constexpr float kUnderlayShare = 0.47F;

void setLook(const Program& program, const View& view) {
    program.set("background", glm::vec3(view.background.red, view.background.green, view.background.blue) / 255.0F);
    program.set("isPaper", isPaper(view) ? 1.0F : 0.0F);
    program.set("exposure", static_cast<float>(view.exposure));
}

glm::ivec2 sizeOf(const Shot& shot) {
    return {shot.camera.pixels.x, shot.camera.pixels.y};
}

glm::ivec2 trailSizeOf(const Shot& shot) {
    return sizeOf(shot) / (shot.effects == Effects::Fast ? 2 : 1);
}

} // namespace

void Renderer::regrowTrails(std::span<const Dot> trails, const Shot& shot) {
    batch_.upload(trails, sizeOf(shot));
    trailTexture_ = trails_.extend(lightOfBatch(shot.view), shot.camera, trailSizeOf(shot), 0.0F);
}

void Renderer::prepare(std::span<const Dot> dots, const Shot& shot, std::optional<float> trailFade) {
    if (shot.effects == Effects::Fast) {
        path_ = dots.size() > kCrowd ? Path::Crowd : Path::DiscsOnGlow;
    } else {
        path_ = Path::FullSize;
    }
    if (path_ == Path::Crowd) {
        sumCrowd(dots, sizeOf(shot));
    } else {
        batch_.upload(dots, sizeOf(shot));
        sumLight(lightOfBatch(shot.view), sizeOf(shot) / (path_ == Path::FullSize ? 1 : 4));
    }
    addEffects(lightOfBatch(shot.view), shot, trailFade);
}

void Renderer::prepare(const ParticleBatch& particles, const Shot& shot, std::optional<float> trailFade) {
    const DrawLight drawLight = [&](glm::ivec2 size, bool withStreaks) { particles.drawLight(size, withStreaks); };
    path_ = Path::FullSize;
    sumLight(drawLight, sizeOf(shot));
    addEffects(drawLight, shot, trailFade);
}

DrawLight Renderer::lightOfBatch(const View& view) const {
    return [this, trailWidth = static_cast<float>(view.trailWidth)](glm::ivec2 size, bool withStreaks) {
        dotLight_.use();
        dotLight_.set("trailWidth", trailWidth);
        batch_.draw(dotLight_, size, withStreaks);
    };
}

void Renderer::addEffects(const DrawLight& drawLight, const Shot& shot, std::optional<float> trailFade) {
    const bool hadTrails = trailTexture_ != darkness_.texture();
    view_ = shot.look();
    hasBalls_ = showsBalls(shot.world->rules);
    bloomTexture_ = view_.glow > 0.0 ? bloom_.spread(light_) : darkness_.texture();
    trailTexture_ = darkness_.texture();
    glm::ivec2 composedSize = light_.size();
    if (trailFade && path_ != Path::Crowd) {
        composedSize = trailSizeOf(shot);
        trailTexture_ = trails_.extend(drawLight, shot.camera, composedSize, hadTrails ? *trailFade : 0.0F);
    }
    prepareLandAndMesh(shot);
    if (path_ == Path::FullSize) { // It has no glow and no trail.
        light_.viewport().bind();
        const Blending adding(GL_FUNC_ADD);
        drawMesh();
    } else {
        backdrop_.resize(composedSize);
        compose(backdrop_.viewport());
    }
}

void Renderer::prepareLandAndMesh(const Shot& shot) {
    if (land_.show(shot)) {
        landTexels_.resize({land_.size().width, land_.size().height});
        landTexels_.upload(land_.texels());
    }
    landPlacing_ = land_.placing(shot.camera);
    std::vector<MeshVertex> mesh = collectMesh(shot);
    land_.addStreaks(shot, mesh);
    mesh_.upload(mesh, shot.camera.pixels);
}

void Renderer::drawLand(const Viewport& viewport) const {
    const auto [corner, rightward, upward, wraps] = landPlacing_;
    landPass_.use();
    landPass_.setTexture("land", 0, landTexels_.texture());
    landPass_.set("cells", glm::vec2(landTexels_.size() - 2));
    landPass_.set("corner", glm::vec2(corner.x, corner.y));
    landPass_.set("across", glm::vec2(rightward.x, rightward.y) * static_cast<float>(viewport.size.x));
    landPass_.set("up", glm::vec2(upward.x, upward.y) * static_cast<float>(viewport.size.y));
    landPass_.set("wraps", wraps ? 1.0F : 0.0F);
    landPass_.set("pixelsPerCell", static_cast<float>(1.0 / rightward.length()));
    setLook(landPass_, view_);
    const Blending over(GL_FUNC_ADD, GL_ONE_MINUS_SRC_ALPHA);
    landPass_.drawInto(viewport);
}

void Renderer::drawMesh() const {
    meshProgram_.use();
    meshProgram_.set("isOnScreen", path_ == Path::FullSize ? 0.0F : 1.0F);
    setLook(meshProgram_, view_);
    mesh_.draw(meshProgram_);
}

void Renderer::sumCrowd(std::span<const Dot> dots, glm::ivec2 pictureSize) {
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
}

void Renderer::sumLight(const DrawLight& drawLight, glm::ivec2 size) {
    light_.resize(size);
    light_.clear();
    const Blending adding(GL_FUNC_ADD);
    drawLight(light_.size(), false);
}

void Renderer::compose(const Viewport& viewport) const {
    compose_.use();
    compose_.setTexture("direct", 0, light_.texture());
    compose_.setTexture("bloom", 1, bloomTexture_);
    compose_.setTexture("trails", 2, trailTexture_);
    const float glow = glowWeight(view_);
    compose_.set("weights", glm::vec3(path_ == Path::DiscsOnGlow ? kUnderlayShare * glow : 1.0F, glow, kTrailWeight));
    setLook(compose_, view_);
    compose_.set("dither", path_ == Path::FullSize ? 1.0F / 255.0F : 0.0F);
    compose_.drawInto(viewport);
    glActiveTexture(GL_TEXTURE0);
}

void Renderer::present(const Viewport& viewport) const {
    path_ == Path::FullSize ? compose(viewport) : presentOnGlow(viewport);
    if (!land_.empty()) {
        drawLand(viewport);
    }
    if (hasBalls_) {
        const Blending over(GL_FUNC_ADD, GL_ONE_MINUS_SRC_ALPHA);
        ball_.use();
        setLook(ball_, view_);
        batch_.draw(ball_, viewport.size, false);
    }
}

void Renderer::presentOnGlow(const Viewport& viewport) const {
    viewport.bind();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, backdrop_.viewport().framebuffer);
    const glm::ivec2 end = viewport.corner + viewport.size;
    glBlitFramebuffer(0, 0, backdrop_.size().x, backdrop_.size().y, viewport.corner.x, viewport.corner.y, end.x, end.y,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    // Neither equation depends on the particles' order, which changes with every step.
    const Blending strongest(isPaper(view_) ? GL_MIN : GL_MAX);
    drawMesh();
    dotScreen_.use();
    setLook(dotScreen_, view_);
    batch_.draw(dotScreen_, viewport.size, false);
}

} // namespace corpuscle
