#pragma once

#include "render/gl.hpp"

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace corpuscle {

/// A rectangle of a framebuffer to draw in. Pixels count from the bottom left.
struct Viewport {
    GLuint framebuffer = 0;
    glm::ivec2 corner{0};
    glm::ivec2 size{1};

    void bind() const;

    /// Three bytes a pixel, top row first.
    std::vector<std::uint8_t> readRgb() const;
};

/// A texture that can be drawn into.
class Target {
public:
    enum class Depth : std::uint8_t { Byte, HalfFloat };

    explicit Target(Depth depth);
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;
    ~Target();

    /// A new size clears it. Throws Error if the driver has no room.
    void resize(glm::ivec2 size);
    void clear() const;

    /// Replace the whole content: four floats a pixel, or three bytes, or four.
    void upload(std::span<const float> rgba) const;
    void upload(std::span<const std::uint8_t> rgb) const;
    void upload(std::span<const std::array<std::uint8_t, 4>> rgba) const;

    glm::ivec2 size() const { return size_; }
    GLuint texture() const { return texture_; }
    Viewport viewport() const { return {framebuffer_, {0, 0}, size_}; }

private:
    Depth depth_;
    GLuint texture_ = 0;
    GLuint framebuffer_ = 0;
    glm::ivec2 size_{0};
};

} // namespace corpuscle
