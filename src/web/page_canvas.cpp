#include "web/page_canvas.hpp"

#include <corpuscle/error.hpp>

namespace corpuscle {

PageCanvas::Context::Context() {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = EM_FALSE;
    handle = emscripten_webgl_create_context("world", &attributes);
    if (handle == 0) {
        throw Error("this browser has no WebGL 2, or has it turned off");
    }
    emscripten_webgl_make_context_current(handle);
    while (glGetError() != GL_NO_ERROR) { // The loss of an earlier context is reported once.
    }
}

PageCanvas::PageCanvas() = default;

void PageCanvas::draw(Shot shot, bool mustDraw) {
    shot.effects = effects_;
    shot.view.trails = hasFloats_ ? shot.view.trails : 0.0; // In bytes, a trail would never fade away.
    if (mustDraw || shot != drawn_) {
        canvas_.draw(shot, {.size = {shot.camera.pixels.x, shot.camera.pixels.y}});
        drawn_ = std::move(shot);
    }
}

} // namespace corpuscle
