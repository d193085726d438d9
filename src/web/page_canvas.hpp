#pragma once

#include "render/canvas.hpp"

#include <emscripten/html5.h>

namespace corpuscle {

/// The WebGL context of the canvas that the worker has named "world".
class PageCanvas {
public:
    /// Throws Error if the browser cannot draw.
    PageCanvas();

    /// It draws nothing if the picture would be the same.
    void draw(Shot shot, bool mustDraw);

private:
    struct Context {
        Context();
        Context(const Context&) = delete;
        Context& operator=(const Context&) = delete;
        ~Context() { emscripten_webgl_destroy_context(handle); }

        EMSCRIPTEN_WEBGL_CONTEXT_HANDLE handle;
    };

    Context context_;
    bool hasFloats_ = hasFloatTargets();
    Effects effects_ = hasFloats_ && isSoftwareRenderer() ? Effects::Fast : Effects::Fine;
    Canvas canvas_;
    Shot drawn_;
};

} // namespace corpuscle
