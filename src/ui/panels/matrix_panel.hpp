#pragma once

#include "app/desktop.hpp"
#include "model/parameters.hpp"
#include "play/notices.hpp"
#include "ui/widgets/basics.hpp"

#include <corpuscle/scene.hpp>
#include <corpuscle/world.hpp>

namespace corpuscle {

/// The force between a pair of types against their distance, in both directions. Dragging it changes the pair.
class ForceCurve {
public:
    /// `running` gives the moment at which drifting rules are drawn.
    void draw(Rules& rules, TypePair pair, const World& running);

private:
    // The axes stay as they are during a drag, or the curve would not seem to move.
    float farthest_ = 1.0F;
    float strongest_ = 1.0F;
};

/// The law's matrices as a grid, with the selected pair's numbers and curve, and the tools for the whole table.
class MatrixPanel {
public:
    MatrixPanel(Desktop& desktop, Notices& notices) : desktop_(desktop), notices_(notices) {}

    /// It sets `highlight` to a type that the mouse is on.
    void draw(Scene& scene, const World& running, std::optional<TypeIndex>& highlight);

    /// The same with only the grid, of the first matrix whose entries differ.
    void drawBare(Scene& scene, std::optional<TypeIndex>& highlight);

    /// The same for the grid alone, in a pane of its own at the left of `room`, if it is enlarged. Returns its width.
    float drawEnlarged(Scene& scene, const Box& room, std::optional<TypeIndex>& highlight);

private:
    /// A bare grid marks no selected cell, and shows a number only under the mouse.
    enum class Grid : std::uint8_t { Full, Bare };

    const MatrixParameter& chooseMatrix(Law law);
    void drawGrid(Scene& scene, const MatrixParameter& parameter, Grid grid, float tallestCell,
                  std::optional<TypeIndex>& highlight);
    void drawCell(Scene& scene, const MatrixParameter& parameter, Grid grid, TypePair cell, ImVec2 size);
    void drawEdge(Scene& scene, const MatrixParameter& parameter, TypeIndex type, bool isRow, ImVec2 size);
    void drawTools(Scene& scene);
    void drawPair(Scene& scene) const;

    /// Lets the last item change and lock these cells.
    void handle(const Hotspot& spot, Scene& scene, const MatrixParameter& parameter, std::span<const TypePair> cells);

    Desktop& desktop_;
    Notices& notices_;
    bool isEnlarged_ = false;
    std::optional<TypeIndex> pointedAt_;
    std::size_t shown_ = 0; ///< Among the law's matrices.
    std::size_t bare_ = 0;
    TypePair selected_{0, 1};
    Matrix beforeDrag_;
    ForceCurve curve_;
};

} // namespace corpuscle
