#pragma once

// One spelling for glad 1, glad 2 and WebGL 2.

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#elif __has_include(<glad/gl.h>)
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif

#include <span>

namespace corpuscle {

/// What every shader begins with.
#ifdef __EMSCRIPTEN__
inline constexpr const char* kShaderHeader = "#version 300 es\nprecision highp float;\nprecision highp sampler2D;\n";
#else
inline constexpr const char* kShaderHeader = "#version 330 core\n";
#endif

using GlFunction = void (*)();

/// Finds OpenGL's functions in the current context. Throws Error if it is older than 3.3.
void loadGl(GlFunction (*findFunction)(const char*));

/// Whether the current context draws on the processor, as in most virtual machines and remote desktops.
bool isSoftwareRenderer();

/// SwiftShader, on which Chromium falls back, takes as long over each instance as over a whole drawing.
bool isInstancingSlow();

/// Whether a texture of half floats can be drawn into. Only some browsers cannot.
bool hasFloatTargets();

/// The longest side that a picture can have.
int largestPictureSide();

/// Points an attribute of the bound vertex array at a member of the vertices in the bound buffer.
template <class Vertex>
void setAttribute(GLuint location, GLint size, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    glVertexAttribPointer(location, size, type, GL_TRUE, sizeof(Vertex), reinterpret_cast<const void*>(offset));
}

template <class Item>
void fillBuffer(GLenum binding, std::span<const Item> items) {
    glBufferData(binding, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), GL_STREAM_DRAW);
}

} // namespace corpuscle
