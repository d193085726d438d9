#pragma once

#include "render/program.hpp"
#include "view/mesh.hpp"

namespace corpuscle {

/// A picture's mesh in the graphics driver's memory.
class MeshBatch {
public:
    MeshBatch();
    MeshBatch(const MeshBatch&) = delete;
    MeshBatch& operator=(const MeshBatch&) = delete;
    ~MeshBatch();

    void upload(std::span<const MeshVertex> mesh, Vec2 pixels);

    /// Draws with a program in use that starts from mesh.vert, into a bound viewport.
    void draw(const Program& program) const;

private:
    GLuint vertexArray_ = 0;
    GLuint buffer_ = 0;
    GLsizei count_ = 0;
    glm::vec2 pictureSize_{1.0F};
};

} // namespace corpuscle
