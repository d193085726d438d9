#pragma once

#include "render/program.hpp"
#include "render/target.hpp"

namespace corpuscle {

/// A fragment shader that runs on every pixel of a viewport.
class ScreenPass : public Program {
public:
    explicit ScreenPass(std::string_view fragmentFile) : Program("screen.vert", fragmentFile) {
        glGenVertexArrays(1, &noVertices_);
    }
    ScreenPass(const ScreenPass&) = delete;
    ScreenPass& operator=(const ScreenPass&) = delete;
    ~ScreenPass() { glDeleteVertexArrays(1, &noVertices_); }

    void drawInto(const Viewport& viewport) const {
        viewport.bind();
        glBindVertexArray(noVertices_);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

private:
    GLuint noVertices_ = 0;
};

/// Blends by an equation such as GL_FUNC_ADD or GL_MAX, for as long as it lives. `kept` multiplies what is there.
class Blending {
public:
    explicit Blending(GLenum equation, GLenum kept = GL_ONE) {
        glEnable(GL_BLEND);
        glBlendEquation(equation);
        glBlendFunc(GL_ONE, kept);
    }
    Blending(const Blending&) = delete;
    Blending& operator=(const Blending&) = delete;
    ~Blending() { glDisable(GL_BLEND); }
};

} // namespace corpuscle
