#include "render/mesh_batch.hpp"

namespace corpuscle {

MeshBatch::MeshBatch() {
    glGenVertexArrays(1, &vertexArray_);
    glGenBuffers(1, &buffer_);
    glBindVertexArray(vertexArray_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    setAttribute<MeshVertex>(0, 2, GL_FLOAT, offsetof(MeshVertex, x));
    setAttribute<MeshVertex>(1, 4, GL_FLOAT, offsetof(MeshVertex, toEdge));
    setAttribute<MeshVertex>(2, 4, GL_UNSIGNED_BYTE, offsetof(MeshVertex, color));
}

MeshBatch::~MeshBatch() {
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &vertexArray_);
}

void MeshBatch::upload(std::span<const MeshVertex> mesh, Vec2 pixels) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    fillBuffer<MeshVertex>(GL_ARRAY_BUFFER, mesh);
    count_ = static_cast<GLsizei>(mesh.size());
    pictureSize_ = {pixels.x, pixels.y};
}

void MeshBatch::draw(const Program& program) const {
    program.set("pictureSize", pictureSize_);
    glBindVertexArray(vertexArray_);
    glDrawArrays(GL_TRIANGLES, 0, count_);
}

} // namespace corpuscle
