#include "app/brush.hpp"

#include "sandbox/launch_path.hpp"
#include "sim/type_table.hpp"

#include <array>

namespace corpuscle {
namespace {

// clang-format off
constexpr auto kTools = std::to_array<ToolInfo>({
    {Tool::Move, '1', Icon::Move, "Move", "Drag to pan, and click a particle to inspect it.", false, false},
    {Tool::Grab, '2', Icon::Grab, "Grab", "Pick up one particle, and throw it.", false, false},
    {Tool::Attract, '3', Icon::Attract, "Attract", "Draw particles toward the cursor.", true, false},
    {Tool::Repel, '4', Icon::Repel, "Repel", "Push particles away from the cursor.", true, false},
    {Tool::Stir, '5', Icon::Stir, "Stir", "Whirl particles round the cursor.", true, false},
    {Tool::Drag, '6', Icon::Drag, "Drag", "Carry all particles under the brush.", true, false},
    {Tool::Paint, '7', Icon::Paint, "Paint", "Add particles of the chosen type.", true, true},
    {Tool::Convert, '8', Icon::Convert, "Convert", "Turn particles into the chosen type.", true, true},
    {Tool::Erase, '9', Icon::Erase, "Erase", "Remove particles.", true, false},
    {Tool::Launch, '0', Icon::Launch, "Launch", "Drag to aim a new body along the path shown.", false, true},
});
// clang-format on

// Brushes are tuned in seconds on the clock, so that they feel the same in every world.
constexpr double kHandSmoothingSeconds = 0.05;
constexpr double kPredictedSeconds = 5.0;
constexpr double kMostPredictedSteps = 1500.0;

/// A second of painting adds a few times as many particles as the disc would hold at the world's starting density.
double paintPerSecond(const Rules& rules, const Disc& disc) {
    const double share = std::numbers::pi * disc.radius * disc.radius / (rules.width * rules.height);
    return std::clamp(4.0 * share * static_cast<double>(spawnCount(rules)), 12.0, 1e5);
}

/// Without a chosen type, the lightest is launched.
TypeIndex launchedType(const Rules& rules, std::optional<TypeIndex> chosen) {
    return chosen.value_or(
        static_cast<TypeIndex>(std::ranges::min_element(rules.types, {}, &ParticleType::mass) - rules.types.begin()));
}

Current currentOf(Tool tool) {
    if (tool == Tool::Stir) {
        return Current::Stir;
    }
    return tool == Tool::Attract ? Current::Attract : Current::Repel;
}

} // namespace

std::span<const ToolInfo> toolInfos() {
    return kTools;
}

void Brush::use(Editor& editor, const Camera& camera, const Stage& stage, bool isDown) {
    if (type && *type >= std::min(editor.scene().rules.types.size(), editor.world().rules.types.size())) {
        type.reset();
    }
    if (!isDown || tool == Tool::Move || (stroke_ && stroke_->tool != tool)) {
        if (stroke_) {
            finish(*stroke_, editor);
        }
        stroke_.reset();
        return;
    }
    if (!ImGui::IsMousePosValid()) {
        return;
    }
    const double reach = em(info().hasRadius ? static_cast<float>(radius) : 1.0F) * stage.pixelsPerPoint;
    const Disc disc{camera.toWorld(stage.toPixel(ImGui::GetMousePos())), reach / camera.pixelsPerLength()};
    const bool isFirst = !stroke_;
    if (!stroke_) {
        stroke_ = Stroke{tool, disc.centre, disc.centre};
    }
    Stroke& stroke = *stroke_;
    const double seconds = ImGui::GetIO().DeltaTime;
    const Vec2 velocity = (disc.centre - stroke.last) * (1.0 / seconds);
    stroke.velocity = stroke.velocity + (velocity - stroke.velocity) * (seconds / (seconds + kHandSmoothingSeconds));
    extend(stroke, editor, disc, isFirst);
    stroke.last = disc.centre;
}

void Brush::extend(Stroke& stroke, Editor& editor, const Disc& disc, bool isFirst) const {
    const Scene& scene = editor.scene();
    const bool hasMoved = isFirst || disc.centre != stroke.last;
    // Particles drift into a brush that rests, but no edits should pile up behind a slow step.
    const bool isDue = hasMoved || (editor.isCaughtUp() && !editor.frame().isPaused);
    switch (stroke.tool) {
    case Tool::Grab:
    case Tool::Drag:
        if (hasMoved) {
            editor.apply(isFirst ? Edit(Grab{disc, stroke.tool == Tool::Drag}) : Carry{disc.centre});
        }
        break;
    case Tool::Attract:
    case Tool::Repel:
    case Tool::Stir:
        if (hasMoved) {
            editor.apply(Blow{disc, currentOf(stroke.tool), currentSpeedFor(disc, scene)});
        }
        break;
    case Tool::Paint:
        stroke.paintOwed += paintPerSecond(scene.rules, disc) * std::min(ImGui::GetIO().DeltaTime, 0.1F);
        if (const auto count = static_cast<std::size_t>(stroke.paintOwed); count > 0) {
            editor.apply(Paint{disc, type, count});
            stroke.paintOwed -= static_cast<double>(count);
        }
        break;
    case Tool::Convert:
    case Tool::Erase:
        if (isDue) {
            editor.apply(stroke.tool == Tool::Erase ? Edit(Erase{disc}) : Convert{disc, type});
        }
        break;
    case Tool::Launch:
        stroke.path = predictLaunch(
            editor.world(), launchedType(editor.world().rules, type), stroke.start,
            inWorldTime(disc.centre - stroke.start, scene),
            static_cast<int>(std::clamp(kPredictedSeconds * scene.view.stepsPerSecond, 100.0, kMostPredictedSteps)));
        break;
    case Tool::Move:
        break;
    }
}

void Brush::finish(const Stroke& stroke, Editor& editor) const {
    const Scene& scene = editor.scene();
    if (stroke.tool == Tool::Launch) {
        editor.apply(
            Paint{{stroke.start}, launchedType(scene.rules, type), 1, inWorldTime(stroke.last - stroke.start, scene)});
    } else if (stroke.tool != Tool::Paint && stroke.tool != Tool::Convert && stroke.tool != Tool::Erase) {
        editor.apply(Release{inWorldTime(stroke.velocity, scene)});
    }
}

void Brush::drawOutline(const Camera& camera, const Stage& stage, bool isHovered) const {
    if (tool == Tool::Move || !(isHovered || stroke_) || !ImGui::IsMousePosValid()) {
        return;
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 ink = stroke_ ? theme().accent : faded(theme().text, 0.55F);
    const float weight = std::max(1.5F, em(0.1F));
    list.AddCircle(ImGui::GetMousePos(), em(info().hasRadius ? static_cast<float>(radius) : 0.6F), ink, 64, weight);
    if (!stroke_ || stroke_->tool != Tool::Launch) {
        return;
    }
    const auto pointOf = [&](Vec2 place) { return stage.toPoint(camera.toPixel(place)); };
    list.AddLine(pointOf(stroke_->start), ImGui::GetMousePos(), faded(theme().text, 0.4F), weight);
    list.AddCircleFilled(pointOf(stroke_->start), em(0.3F), ink);
    const std::vector<Vec2>& path = stroke_->path;
    for (std::size_t i = 1; i < path.size(); ++i) {
        if ((path[i] - path[i - 1]).length() < camera.span / 4.0) { // A longer leap is across a seam.
            const float age = static_cast<float>(i) / static_cast<float>(path.size());
            list.AddLine(pointOf(path[i - 1]), pointOf(path[i]), faded(ink, 1.0F - 0.85F * age), weight);
        }
    }
}

} // namespace corpuscle
