#include "play/land_tool.hpp"

#include "edits/land_eraser.hpp"

#include <utility>

namespace corpuscle {

void LandTool::extend(const Editor& editor, const Disc& disc) {
    if (path_.empty()) {
        epoch_ = editor.epoch();
        radius_ = disc.radius;
    }
    if (path_.empty() || (disc.centre - path_.back()).length() >= 0.15 * radius_) { // So a click that slips is a disc.
        path_.push_back(disc.centre);
    }
    if (std::exchange(beneath_, editor.scene().rules.land) != editor.scene().rules.land) { // As by an undo.
        sketched_ = 0;
    }
    if (epoch_ != editor.epoch()) { // It was meant for another world.
        sketch_.reset();
    } else if (sketched_ < path_.size()) {
        sketch_ = kind ? drawn(editor, *kind) : erased(editor.scene().rules);
        sketched_ = path_.size();
    }
}

Land LandTool::erased(Rules rules) const {
    rules.land = sketched_ > 0 ? sketch_.value_or(rules.land) : rules.land;
    for (std::size_t end = sketched_; end < path_.size(); ++end) {
        const Vec2 from = path_[end > 0 ? end - 1 : 0];
        const int dabs = 1 + static_cast<int>(std::min(2.0 * (path_[end] - from).length() / radius_, 100.0));
        for (int dab = 1; dab <= dabs; ++dab) {
            rules.land = erasedUnder({from + (path_[end] - from) * (1.0 * dab / dabs), radius_}, rules);
        }
    }
    return rules.land;
}

Land LandTool::drawn(const Editor& editor, Terrain terrain) const {
    const Scene& scene = editor.scene();
    const Vec2 middle = (path_.front() + path_.back()) * 0.5; // It may have been drawn on any tile of a wrapped world.
    std::vector<Vec2> path(path_.size());
    std::ranges::transform(path_, path.begin(),
                           [&](Vec2 place) { return place - middle + separation(scene.rules, {}, middle); });
    Stroke stroke{.kind = terrain,
                  .radius = radius_,
                  .speed = toFourDigits(speed * usualCurrent(scene)),
                  .share = share,
                  .season = std::round(season * scene.view.stepsPerSecond)};
    if (stroke.season > 0.0) { // It begins at its strongest.
        stroke.phase = toGrain(std::fmod(static_cast<double>(editor.world().step) / stroke.season, 1.0), 0.01);
    }
    return scene.rules.land.with(strokeAlong(stroke, path));
}

void LandTool::finish(Editor& editor) {
    if (!path_.empty()) {
        extend(editor, {path_.back(), radius_});
    }
    path_.clear();
    sketched_ = 0;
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
