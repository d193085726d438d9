#include "app/land_tool.hpp"

#include "edits/land_eraser.hpp"

#include <utility>

namespace corpuscle {

void LandTool::extend(const Editor& editor, const Disc& disc) {
    const Scene& scene = editor.scene();
    const Vec2 from = path_.empty() ? disc.centre : path_.back();
    const double length = (disc.centre - from).length();
    if (!path_.empty() && length < 0.15 * disc.radius) { // So a click that slips is still a disc.
        return;
    }
    path_.push_back(disc.centre);
    if (!kind) {
        Rules rules = scene.rules;
        rules.land = sketch_.value_or(rules.land);
        const int dabs = 1 + static_cast<int>(std::min(2.0 * length / disc.radius, 100.0));
        for (int dab = 1; dab <= dabs; ++dab) {
            rules.land = erasedUnder({from + (disc.centre - from) * (1.0 * dab / dabs), disc.radius}, rules);
        }
        sketch_ = rules.land;
        return;
    }
    const Vec2 middle = (path_.front() + path_.back()) * 0.5; // It may have been drawn on any tile of a wrapped world.
    std::vector<Vec2> path(path_.size());
    std::ranges::transform(path_, path.begin(),
                           [&](Vec2 place) { return place - middle + separation(scene.rules, {}, middle); });
    Stroke stroke{.kind = *kind,
                  .radius = disc.radius,
                  .speed = toFourDigits(speed * usualCurrent(scene)),
                  .share = share,
                  .season = std::round(season * scene.view.stepsPerSecond)};
    if (stroke.season > 0.0) { // It begins at its strongest.
        stroke.phase = toGrain(std::fmod(static_cast<double>(editor.world().step) / stroke.season, 1.0), 0.01);
    }
    sketch_ = scene.rules.land.with(strokeAlong(stroke, path));
}

void LandTool::finish(Editor& editor) {
    path_.clear();
    if (const std::optional<Land> land = std::exchange(sketch_, std::nullopt)) {
        setLand(editor, *land);
    }
}

void setLand(Editor& editor, Land land) {
    SceneDraft draft{editor.scene()};
    draft.scene.rules.land = std::move(land);
    editor.beginUndoGroup();
    editor.change(std::move(draft));
    editor.beginUndoGroup();
}

} // namespace corpuscle
