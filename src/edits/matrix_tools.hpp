#pragma once

#include "model/parameters.hpp"
#include "model/random.hpp"

#include <corpuscle/scene.hpp>

namespace corpuscle {

/// A change to the whole table. Signs belong to attraction, so no tool makes a strength negative.
struct MatrixTool {
    std::string_view label;
    std::string_view help;
    void (*change)(Rules& rules, Random& random);
};

/// Those that write a new pattern of attractions, and those that rework the table that is there.
std::span<const MatrixTool> matrixGenerators();
std::span<const MatrixTool> matrixTransforms();

/// Locked cells stay as they are.
void useMatrixTool(Scene& scene, const MatrixTool& tool, Random random);

bool isLocked(const Scene& scene, TypePair cell);
void setLocked(Scene& scene, TypePair cell, bool locked);

} // namespace corpuscle
