#pragma once

#include "model/land/land_map.hpp"
#include "view/mesh.hpp"
#include <array>

namespace corpuscle {

/// The look of a world's land: a texel for each cell of its grid, which `landOver` in light.glsl shades.
class LandPicture {
public:
    /// The rock's depth, its shading, the springs' glow and the current's speed.
    using Texel = std::array<std::uint8_t, 4>;

    /// Makes it that of a shot, and returns whether the texels have changed.
    bool show(const Shot& shot);

    bool empty() const { return !grid_.has_value(); }

    /// With a border of one all round, which goes on across a seam. The bottom row is first.
    std::span<const Texel> texels() const { return texels_; }
    PixelSize size() const { return size_; }

    /// Where a picture lies on the grid, in cells.
    struct Placing {
        Vec2 corner;
        Vec2 rightward; ///< For each pixel.
        Vec2 upward;
        bool wraps;
    };
    Placing placing(const Camera& camera) const;

    /// The streaks that drift with the currents. They follow from the step alone.
    void addStreaks(const Shot& shot, std::vector<MeshVertex>& mesh) const;

private:
    void paintRock(const LandGrid& grid);
    void paintCurrents(const LandGrid& grid);
    void paintSprings(const LandGrid& grid);
    void fillChannel(const LandGrid& grid, std::size_t channel, std::span<const float> values);

    Landscape held_; ///< Skins and cards look at it in every frame.
    Land land_;
    std::optional<LandGrid> grid_;
    std::optional<Flow> flow_;
    std::vector<std::uint32_t> sources_; ///< The cells at which streaks begin.
    std::vector<float> glows_;           ///< Of each spring, in a few levels.
    std::vector<Texel> texels_;
    PixelSize size_;
    bool isTiled_ = false;
};

} // namespace corpuscle
