#pragma once

#include "app/panels/force_curve.hpp"
#include "app/widgets/basics.hpp"
#include "sim/parameters.hpp"

namespace corpuscle {

struct App;

/// The law's matrices as a grid, with the selected pair's numbers and curve, and the tools for the whole table.
class MatrixPanel {
public:
    void draw(App& app, Scene& scene);

private:
    void drawGrid(App& app, Scene& scene, const MatrixParameter& parameter);
    void drawCell(Scene& scene, const MatrixParameter& parameter, TypePair cell, ImVec2 size);
    void drawEdge(App& app, Scene& scene, const MatrixParameter& parameter, TypeIndex type, bool isRow, ImVec2 size);
    void drawPair(Scene& scene) const;

    /// Lets the last item change and lock these cells.
    void handle(Scene& scene, const MatrixParameter& parameter, std::span<const TypePair> cells);

    std::size_t shown_ = 0; ///< Among the law's matrices.
    TypePair selected_{0, 1};
    Matrix beforeDrag_;
    ForceCurve curve_;
};

} // namespace corpuscle
