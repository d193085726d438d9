#include "play/brush.hpp"

#include "edits/launch_path.hpp"
#include "model/palette.hpp"
#include "model/type_table.hpp"

#include <array>

namespace corpuscle {
namespace {

// clang-format off
constexpr auto kTools = std::to_array<ToolInfo>({
    {Tool::Move, '1', "Move", "Drag to pan, and click a particle to inspect it.", false, false},
    {Tool::Grab, '2', "Grab", "Pick up one particle, and throw it.", false, false},
    {Tool::Attract, '3', "Attract", "Draw particles toward the cursor.", true, false},
    {Tool::Repel, '4', "Repel", "Push particles away from the cursor.", true, false},
    {Tool::Stir, '5', "Stir", "Whirl particles round the cursor.", true, false},
    {Tool::Drag, '6', "Drag", "Carry all particles under the brush.", true, false},
    {Tool::Paint, '7', "Paint", "Add particles of the chosen type.", true, true},
    {Tool::Convert, '8', "Convert", "Turn particles into the chosen type.", true, true},
    {Tool::Erase, '9', "Erase", "Remove particles.", true, false},
    {Tool::Launch, '0', "Launch", "Drag to aim a new body, such as a comet.", false, true},
    {Tool::Land, 'B', "Land", "Draw walls, currents and springs, or erase them.", true, false},
});
// clang-format on

// Brushes are tuned in seconds on the clock, so that they feel the same in every world.
constexpr double kHandSmoothingSeconds = 0.05;
constexpr double kSecondsBetweenDabs = 0.03; ///< Of paint or a current.
constexpr double kPredictedSeconds = 5.0;
constexpr double kMostPredictedSteps = 1500.0;

/// A second of painting adds a few times as many particles as the disc would hold at the world's starting density.
double paintPerSecond(const Rules& rules, const Disc& disc) {
    const double share = std::numbers::pi * disc.radius * disc.radius / (rules.width * rules.height);
    return std::clamp(4.0 * share * static_cast<double>(spawnCount(rules)), 12.0, 1e5);
}

constexpr std::string_view kLaunchedType = "launched";

/// Gives a sky a type for what is launched into it, so that a comet does not look like one of its bodies.
void addLaunchedType(Editor& editor) {
    constexpr double kShareOfHeaviest = 1e-12; // Too little to pull on anything.
    SceneDraft draft{editor.scene()};
    Rules& rules = draft.scene.rules;
    if (rules.types.size() < kMaxTypes && std::ranges::count(rules.types, kLaunchedType, &ParticleType::name) == 0) {
        const double heaviest = std::ranges::max(rules.types, {}, &ParticleType::mass).mass;
        addType(rules, {.name = std::string(kLaunchedType),
                        .color = nextDefaultType(rules).color,
                        .mass = kPositive.clamp(kShareOfHeaviest * heaviest),
                        .spawn = {.count = 0}});
        editor.change(std::move(draft));
    }
}

/// Each edit takes room in a link.
Disc withFewDigits(const Disc& disc) {
    const double grain = disc.radius / 12.0;
    return {{toGrain(disc.centre.x, grain), toGrain(disc.centre.y, grain)}, toFourDigits(disc.radius), disc.attitude};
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

void Brush::use(Editor& editor, const Camera& camera, const Pointer& pointer) {
    if (type && *type >= std::min(editor.scene().rules.types.size(), editor.world().rules.types.size())) {
        type.reset();
    }
    if (!pointer.isLeftDown || tool == Tool::Move || (sweep_ && sweep_->tool != tool)) {
        if (sweep_) {
            finish(*sweep_, editor);
        }
        sweep_.reset();
        return;
    }
    if (!pointer.pixel) {
        return;
    }
    const double reach = (info().hasRadius ? radiusInUse() : 1.0) * pointer.textHeight;
    const double size = reach / camera.pixelsPerLength();
    const Disc disc = tool == Tool::Land || tool == Tool::Launch
                          ? Disc{camera.onMiddlePlane(*pointer.pixel), size}
                          : withFewDigits({camera.toWorld(*pointer.pixel), size, camera.attitude});
    const bool isFirst = !sweep_;
    if (!sweep_) {
        sweep_ = Sweep{tool, disc.centre, disc.centre};
    }
    Sweep& sweep = *sweep_;
    const double seconds = pointer.seconds;
    const Vec2 velocity = (disc.centre - sweep.last) * (1.0 / seconds);
    sweep.velocity = sweep.velocity + (velocity - sweep.velocity) * (seconds / (seconds + kHandSmoothingSeconds));
    extend(sweep, editor, disc, seconds, isFirst);
    sweep.last = disc.centre;
}

Launch Brush::launchOf(const Sweep& sweep, const Rules& rules) const {
    const auto own = std::ranges::find(rules.types, kLaunchedType, &ParticleType::name);
    const auto usual = own != rules.types.end() ? own : std::ranges::min_element(rules.types, {}, &ParticleType::mass);
    const TypeIndex chosen = type.value_or(static_cast<TypeIndex>(usual - rules.types.begin()));
    return {sweep.start, sweep.launch, chosen, kPositive.clamp(mass > 0.0 ? mass : rules.types[chosen].mass),
            rules.law == Law::None ? name : ""};
}

void Brush::extend(Sweep& sweep, Editor& editor, const Disc& disc, double seconds, bool isFirst) {
    const Scene& scene = editor.scene();
    const bool hasMoved = isFirst || disc.centre != sweep.last;
    // Particles drift into a brush that rests, but no edits should pile up behind a slow step.
    const bool isDue = hasMoved || (editor.isCaughtUp() && !editor.frame().isPaused);
    sweep.secondsSinceDab += seconds;
    const auto dab = [&](const Edit& edit) {
        const bool isTime = isFirst || sweep.secondsSinceDab >= kSecondsBetweenDabs;
        if (isTime) {
            editor.apply(edit);
            sweep.secondsSinceDab = 0.0;
            sweep.dabbedAt = disc.centre;
        }
        return isTime;
    };
    switch (sweep.tool) {
    case Tool::Grab:
    case Tool::Drag:
        if (hasMoved) {
            editor.apply(isFirst ? Edit(Grab{disc, sweep.tool == Tool::Drag}) : Carry{disc.centre});
        }
        break;
    case Tool::Attract:
    case Tool::Repel:
    case Tool::Stir:
        if (isFirst || disc.centre != sweep.dabbedAt) {
            dab(SetCurrent{disc, currentOf(sweep.tool), currentSpeedFor(disc, scene)});
        }
        break;
    case Tool::Paint:
        sweep.paintOwed += paintPerSecond(scene.rules, disc) * std::min(seconds, 0.1);
        if (const auto count = static_cast<std::size_t>(sweep.paintOwed); count > 0 && dab(Paint{disc, type, count})) {
            sweep.paintOwed -= static_cast<double>(count);
        }
        break;
    case Tool::Convert:
    case Tool::Erase:
        if (isDue) {
            editor.apply(sweep.tool == Tool::Erase ? Edit(Erase{disc}) : Convert{disc, type});
        }
        break;
    case Tool::Launch:
        sweep.launch = inWorldTime(disc.centre - sweep.start, scene);
        sweep.path = predictLaunch(
            editor.world(), launchOf(sweep, editor.world().rules),
            static_cast<int>(std::clamp(kPredictedSeconds * scene.view.stepsPerSecond, 100.0, kMostPredictedSteps)));
        break;
    case Tool::Land:
        land.extend(editor, disc);
        break;
    case Tool::Move:
        break;
    }
}

void Brush::finish(const Sweep& sweep, Editor& editor) {
    const Scene& scene = editor.scene();
    if (sweep.tool == Tool::Land) {
        land.finish(editor);
    } else if (sweep.tool == Tool::Launch) {
        if (!type && scene.rules.law == Law::None) {
            addLaunchedType(editor);
        }
        editor.apply(launchOf(sweep, scene.rules));
    } else if (sweep.tool != Tool::Paint && sweep.tool != Tool::Convert && sweep.tool != Tool::Erase) {
        editor.apply(Release{inWorldTime(sweep.velocity, scene)});
    }
}

} // namespace corpuscle
