#include "render/target.hpp"

#include <corpuscle/error.hpp>

#include <algorithm>
#include <string>

namespace corpuscle {

void Viewport::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(corner.x, corner.y, size.x, size.y);
}

std::vector<std::uint8_t> Viewport::readRgb() const {
    const auto rowBytes = static_cast<std::ptrdiff_t>(size.x) * 3;
    std::vector<std::uint8_t> rgb(rowBytes * size.y);
    bind();
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(corner.x, corner.y, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
    for (int row = 0; row < size.y / 2; ++row) {
        const auto upper = rgb.begin() + row * rowBytes;
        std::swap_ranges(upper, upper + rowBytes, rgb.end() - (row + 1) * rowBytes);
    }
    return rgb;
}

Target::Target(Depth depth) : depth_(depth) {
    glGenTextures(1, &texture_);
    glGenFramebuffers(1, &framebuffer_);
    resize({1, 1});
}

Target::~Target() {
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteTextures(1, &texture_);
}

void Target::resize(glm::ivec2 size) {
    size = {std::max(size.x, 1), std::max(size.y, 1)};
    if (size == size_) {
        return;
    }
    // Without floats, light is kept in sRGB bytes, which are finest where it is faint.
    const bool isFloat = depth_ == Depth::HalfFloat && hasFloatTargets();
    const GLint byteFormat = depth_ == Depth::Byte ? GL_RGBA8 : GL_SRGB8_ALPHA8;
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, isFloat ? GL_RGBA16F : byteFormat, size.x, size.y, 0, GL_RGBA,
                 isFloat ? GL_FLOAT : GL_UNSIGNED_BYTE, nullptr);
    if (glGetError() != GL_NO_ERROR) {
        throw Error("the graphics driver has no room for a picture of " + std::to_string(size.x) + " x " +
                    std::to_string(size.y));
    }
    size_ = size;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    clear();
}

void Target::clear() const {
    viewport().bind();
    glClearColor(0.0F, 0.0F, 0.0F, 0.0F);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Target::upload(std::span<const float> rgba) const {
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.x, size_.y, GL_RGBA, GL_FLOAT, rgba.data());
}

void Target::upload(std::span<const std::uint8_t> rgb) const {
    glBindTexture(GL_TEXTURE_2D, texture_);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.x, size_.y, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
}

void Target::upload(std::span<const std::array<std::uint8_t, 4>> rgba) const {
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
}

} // namespace corpuscle
