#pragma once

#include "app/desktop.hpp"
#include "app/notices.hpp"
#include "model/parameters.hpp"
#include "ui/panels/force_curve.hpp"
#include "ui/widgets/basics.hpp"

namespace corpuscle {

/// The law's matrices as a grid, with the selected pair's numbers and curve, and the tools for the whole table.
class MatrixPanel {
public:
    MatrixPanel(Desktop& desktop, Notices& notices) : desktop_(desktop), notices_(notices) {}

    /// It sets `highlight` to a type that the mouse is on.
    void draw(Scene& scene, const World& running, std::optional<TypeIndex>& highlight);

private:
    void drawGrid(Scene& scene, const MatrixParameter& parameter);
    void drawCell(Scene& scene, const MatrixParameter& parameter, TypePair cell, ImVec2 size);
    void drawEdge(Scene& scene, const MatrixParameter& parameter, TypeIndex type, bool isRow, ImVec2 size);
    void drawTools(Scene& scene);
    void drawPair(Scene& scene) const;

    /// Lets the last item change and lock these cells.
    void handle(Scene& scene, const MatrixParameter& parameter, std::span<const TypePair> cells);

    Desktop& desktop_;
    Notices& notices_;
    std::optional<TypeIndex> pointedAt_;
    std::size_t shown_ = 0; ///< Among the law's matrices.
    TypePair selected_{0, 1};
    Matrix beforeDrag_;
    ForceCurve curve_;
};

} // namespace corpuscle
