#include "render/dot_batch.hpp"

namespace corpuscle {

DotBatch::DotBatch() {
    glGenVertexArrays(1, &vertexArray_);
    glGenBuffers(1, &buffer_);
    glBindVertexArray(vertexArray_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    const auto attribute = [](GLuint location, GLint size, GLenum type, std::size_t offset) {
        glEnableVertexAttribArray(location);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
        glVertexAttribPointer(location, size, type, GL_TRUE, sizeof(Dot), reinterpret_cast<const void*>(offset));
        glVertexAttribDivisor(location, 1);
    };
    attribute(0, 3, GL_FLOAT, offsetof(Dot, x));
    attribute(1, 2, GL_FLOAT, offsetof(Dot, streakX));
    attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Dot, color));
}

DotBatch::~DotBatch() {
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &vertexArray_);
}

void DotBatch::upload(std::span<const Dot> dots, glm::ivec2 pictureSize) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(dots.size_bytes()), dots.data(), GL_STREAM_DRAW);
    count_ = static_cast<GLsizei>(dots.size());
    pictureSize_ = pictureSize;
}

void DotBatch::draw(const Program& program, glm::ivec2 targetSize, bool withStreaks) const {
    program.set("pictureSize", pictureSize_);
    program.set("targetScale", static_cast<float>(targetSize.y) / pictureSize_.y);
    program.set("streakShare", withStreaks ? 1.0F : 0.0F);
    glBindVertexArray(vertexArray_);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count_);
}

} // namespace corpuscle
