#pragma once

#include "view/shot.hpp"

#include <vector>

namespace corpuscle {

/// A corner of a triangle of skin. Lengths are in the picture's pixels, and light.glsl says how they are shaded.
struct MeshVertex {
    float x;
    float y;
    float toEdge; ///< These three are `depths` there.
    float toRim;
    float whole;
    float rim;
    Color color;
    std::uint8_t shine; ///< 255 is full.
};

/// The skins in a picture, and the box of a world in space, with three vertices for each triangle.
std::vector<MeshVertex> collectMesh(const Shot& shot);

} // namespace corpuscle
