#pragma once

#include "model/parameters.hpp"
#include "play/input.hpp"
#include "play/land_tool.hpp"
#include "sandbox/editor.hpp"
#include "view/camera.hpp"

namespace corpuscle {

enum class Tool : std::uint8_t { Move, Grab, Attract, Repel, Stir, Drag, Paint, Convert, Erase, Launch, Land };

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
                                           .limits = {0.1, 50},
                                           .slider = {0.25, 25},
                                           .logarithmic = true,
                                           .help = "The brush's radius on the screen, in heights of this text."};

    Tool tool = Tool::Move;
    double radius = 4.0;
    std::optional<TypeIndex> type; ///< Empty: a mix of all.
    std::string name = "comet";    ///< Of a body that is launched under gravity alone,
    double mass = 0.0;             ///< and of any, with 0 for that of its type.
    LandTool land;

    const ToolInfo& info() const { return toolInfos()[static_cast<std::size_t>(tool)]; }
    double& radiusInUse() { return tool == Tool::Land ? land.radius() : radius; }
    void resize(double factor) { radiusInUse() = kRadius.slider.clamp(radiusInUse() * factor); }

    /// From the press of the button to its release.
    struct Sweep {
        Tool tool;
        Vec2 start;
        Vec2 last;
        Vec2 velocity;          ///< The hand's, in lengths a second.
        double paintOwed = 1.0; ///< Particles.
        std::vector<Vec2> path; ///< Of the body that would be launched.
        Vec2 launch;            ///< Its velocity, in the world's units.
        Vec2 dabbedAt;
        double secondsSinceDab = 0.0;
    };

    /// Call it in every frame.
    void use(Editor& editor, const Camera& camera, const Pointer& pointer);
    const std::optional<Sweep>& sweep() const { return sweep_; }

private:
    Launch launchOf(const Sweep& sweep, const Rules& rules) const;
    void extend(Sweep& sweep, Editor& editor, const Disc& disc, double seconds, bool isFirst);
    void finish(const Sweep& sweep, Editor& editor);

    std::optional<Sweep> sweep_;
};

} // namespace corpuscle
