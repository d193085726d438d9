#pragma once

#include "app/input.hpp"
#include "model/parameters.hpp"
#include "sandbox/editor.hpp"
#include "view/camera.hpp"

namespace corpuscle {

enum class Tool : std::uint8_t { Move, Grab, Attract, Repel, Stir, Drag, Paint, Convert, Erase, Launch };

struct ToolInfo {
    Tool tool;
    char key;
    std::string_view label;
    std::string_view help;
    bool hasRadius;
    bool hasType;
};

/// In the order of Tool.
std::span<const ToolInfo> toolInfos();

/// Turns what the left button does on the world into edits.
class Brush {
public:
    static constexpr ParameterInfo kRadius{.label = "Radius",
                                           .limits = {0.25, 50},
                                           .slider = {0.5, 25},
                                           .logarithmic = true,
                                           .help = "The brush's radius on the screen, in heights of this text."};

    Tool tool = Tool::Move;
    double radius = 4.0;
    std::optional<TypeIndex> type; ///< Empty: a mix of all.

    const ToolInfo& info() const { return toolInfos()[static_cast<std::size_t>(tool)]; }
    void resize(double factor) { radius = kRadius.slider.clamp(radius * factor); }

    /// From the press of the button to its release.
    struct Stroke {
        Tool tool;
        Vec2 start;
        Vec2 last;
        Vec2 velocity;          ///< The hand's, in lengths a second.
        double paintOwed = 1.0; ///< Particles.
        std::vector<Vec2> path; ///< Of the body that would be launched.
        Vec2 launch;            ///< Its velocity, in the world's units.
    };

    /// Call it in every frame.
    void use(Editor& editor, const Camera& camera, const Pointer& pointer);
    const std::optional<Stroke>& stroke() const { return stroke_; }

private:
    void extend(Stroke& stroke, Editor& editor, const Disc& disc, double seconds, bool isFirst) const;
    void finish(const Stroke& stroke, Editor& editor) const;

    std::optional<Stroke> stroke_;
};

} // namespace corpuscle
