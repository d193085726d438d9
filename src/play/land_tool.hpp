#pragma once

#include "recipes/landforms.hpp"
#include "sandbox/editor.hpp"

#include <array>
#include <tuple>

namespace corpuscle {

/// Draws and erases strokes. One is only shown until the button is let go, and is then a single edit.
class LandTool {
public:
    static constexpr ParameterInfo kSpeed{
        .label = "Speed",
        .unit = {"factor", Unit::Kind::Factor},
        .limits = {-1000, 1000},
        .slider = {0.1, 10},
        .logarithmic = true,
        .help = "How fast the next current flows. At 1, a good swimmer can go against it."};
    static constexpr ParameterInfo kSeason{
        .label = "Season",
        .unit = {"seconds"},
        .limits = {0, 1e5},
        .slider = {0, 300},
        .help = "The next spring dries up and wells again in this time. At 0 it is steady."};

    /// With their labels and their help.
    static constexpr auto kKinds =
        std::to_array<std::tuple<std::optional<Terrain>, std::string_view, std::string_view>>({
            {Terrain::Wall, "Wall", "Rock, which nothing passes or sees through. Drawn across a body, it cuts it."},
            {Terrain::Current, "Current", "Water that flows the way you draw. A click makes a whirlpool."},
            {Terrain::Spring, "Spring", "Where new dust wells up, so that life gathers there."},
            {std::nullopt, "Rub out", "Cuts a gap in a wall, and in a current or a spring whose middle it covers."},
        });

    std::optional<Terrain> kind = Terrain::Wall; ///< Empty: it erases.
    double speed = 1.0;
    double share = 0.7;
    double season = 0.0;

    /// On the screen, in heights of text. Each kind has its own.
    double& radius() { return radii_.at(kind ? 1 + static_cast<std::size_t>(*kind) : 0); }

    void extend(const Editor& editor, const Disc& disc);
    void finish(Editor& editor);

    /// The land as it will be, while a stroke is under way.
    const std::optional<Land>& sketch() const { return sketch_; }

private:
    Land drawn(const Editor& editor, Terrain terrain) const;
    Land erased(Rules rules) const;

    std::array<double, 4> radii_{2.0, 0.7, 3.5, 5.0};
    std::vector<Vec2> path_;
    double radius_ = 0.0; ///< In the world's lengths.
    Epoch epoch_ = 0;
    std::optional<Land> sketch_;
    Land beneath_;             ///< The sketch is of this land,
    std::size_t sketched_ = 0; ///< and of so many points of the path.
};

/// Replaces the world's land, as one undo.
void setLand(Editor& editor, Land land);

} // namespace corpuscle
