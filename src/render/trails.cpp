#include "render/trails.hpp"

namespace corpuscle {

GLuint Trails::extend(const DrawLight& drawLight, const Camera& camera, glm::ivec2 size, float fade) {
    const Target& old = targets_[newest_];
    newest_ = 1 - newest_;
    Target& target = targets_[newest_];
    target.resize(size);

    const Vec2 shift = (camera.centre - camera_.centre) * camera_.pixelsPerLength();
    fade_.use();
    fade_.setTexture("source", 0, old.texture());
    fade_.set("scaleAndShift",
              glm::vec3(camera.span / camera_.span, shift.x / camera_.pixels.x, shift.y / camera_.pixels.y));
    fade_.set("weight", fade);
    fade_.drawInto(target.viewport());
    camera_ = camera;

    // Keeping the brighter, where adding would pile up, makes a trail the same at any frame rate.
    const Blending brighter(GL_MAX);
    drawLight(size, true);
    return target.texture();
}

} // namespace corpuscle
