#pragma once

#include "render/program.hpp"
#include "view/dots.hpp"

#include <span>

namespace corpuscle {

/// Dots in the graphics driver's memory, drawn as quads: instanced, unless that is slow.
class DotBatch {
public:
    DotBatch();
    DotBatch(const DotBatch&) = delete;
    DotBatch& operator=(const DotBatch&) = delete;
    ~DotBatch();

    void upload(std::span<const Dot> dots, glm::ivec2 pictureSize);

    /// Draws with a program in use that starts from dot.vert, into a bound viewport of `targetSize`.
    void draw(const Program& program, glm::ivec2 targetSize, bool withStreaks) const;

private:
    void uploadCorners(std::span<const Dot> dots);

    bool isInstanced_ = !isInstancingSlow();
    std::vector<Dot> corners_;    ///< Without instancing: each dot four times,
    std::vector<GLuint> indices_; ///< and two triangles of those.
    GLuint indexBuffer_ = 0;
    GLuint vertexArray_ = 0;
    GLuint buffer_ = 0;
    GLsizei count_ = 0;
    glm::vec2 pictureSize_{1.0F};
};

} // namespace corpuscle
