#include "render/dot_batch.hpp"

namespace corpuscle {

DotBatch::DotBatch() {
    glGenVertexArrays(1, &vertexArray_);
    glGenBuffers(1, &buffer_);
    glBindVertexArray(vertexArray_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glGenBuffers(1, &indexBuffer_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer_);
    const auto attribute = [this](GLuint location, GLint size, GLenum type, std::size_t offset) {
        setAttribute<Dot>(location, size, type, offset);
        glVertexAttribDivisor(location, isInstanced_ ? 1 : 0);
    };
    attribute(0, 3, GL_FLOAT, offsetof(Dot, x));
    attribute(1, 2, GL_FLOAT, offsetof(Dot, streakX));
    attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Dot, color));
}

DotBatch::~DotBatch() {
    glDeleteBuffers(1, &indexBuffer_);
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &vertexArray_);
}

void DotBatch::upload(std::span<const Dot> dots, glm::ivec2 pictureSize) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    if (isInstanced_) {
        fillBuffer(GL_ARRAY_BUFFER, dots);
    } else {
        uploadCorners(dots);
    }
    count_ = static_cast<GLsizei>(dots.size());
    pictureSize_ = pictureSize;
}

void DotBatch::uploadCorners(std::span<const Dot> dots) {
    corners_.clear();
    indices_.clear();
    for (const Dot& dot : dots) {
        const auto first = static_cast<GLuint>(corners_.size());
        corners_.insert(corners_.end(), 4, dot);
        indices_.insert(indices_.end(), {first, first + 1, first + 2, first + 2, first + 1, first + 3});
    }
    glBindVertexArray(vertexArray_);
    fillBuffer<Dot>(GL_ARRAY_BUFFER, corners_);
    fillBuffer<GLuint>(GL_ELEMENT_ARRAY_BUFFER, indices_);
}

void DotBatch::draw(const Program& program, glm::ivec2 targetSize, bool withStreaks) const {
    program.set("pictureSize", pictureSize_);
    program.set("targetScale", static_cast<float>(targetSize.y) / pictureSize_.y);
    program.set("streakShare", withStreaks ? 1.0F : 0.0F);
    glBindVertexArray(vertexArray_);
    if (isInstanced_) {
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count_);
    } else {
        glDrawElements(GL_TRIANGLES, 6 * count_, GL_UNSIGNED_INT, nullptr);
    }
}

} // namespace corpuscle
