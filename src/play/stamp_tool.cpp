#include "play/stamp_tool.hpp"

#include "model/type_table.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

namespace corpuscle {
namespace {

/// Roughly how many particles lie within `reach` of a place. Dust is in nobody's way.
double crowdAt(const World& world, Vec2 place, double reach) {
    constexpr std::size_t kMostSamples = 20'000;
    const Particles& particles = world.particles;
    double crowd = 0.0;
    for (std::size_t i = 0; i < particles.size(); i += particles.size() / kMostSamples + 1) {
        const double reaches = separation(world.rules, place, positionOf(particles, i)).length() / reach;
        crowd += particles.membership(i) != kDust && reaches < 2.0 ? std::pow(2.0 - reaches, 2.0) : 0.0;
    }
    return crowd;
}

} // namespace

KeptCreature StampTool::selected() const {
    const std::vector<std::uint32_t> members = selection_.members();
    if (members.empty()) {
        throw Error("No creature is selected. Click one first.");
    }
    return takeCreature(editor_.world(), editor_.view(), members, usualName());
}

std::string StampTool::usualName() const {
    const std::optional<Lineage>& creature = selection_.creature();
    if (const Species* species = creature ? findSpecies(editor_.world().history, creature->family()) : nullptr;
        species != nullptr && !held_) {
        return species->name;
    }
    return held_ ? held_->origin.title() : "Creature of " + editor_.frame().state->origin.title();
}

void StampTool::duplicate() {
    KeptCreature copy = selected();
    copy.world.rules.attraction = editor_.world().rules.attraction; // It drifts on with the rest.
    editor_.stamp({std::make_shared<const KeptCreature>(copy), roomFor(copy)});
}

void StampTool::paste(const Kept& kept) {
    if (!notices_.guard([&] { editor_.stamp({kept, roomFor(*kept)}); })) {
        hold(kept);
    }
}

void StampTool::isolate(const KeptCreature& kept) {
    editor_.open(kept.origin, kept.view, kept.alone());
    editor_.setPaused(false);
    notices_.post({"It is alone now. Undo brings back the world before it."});
    putAway();
}

void StampTool::stampAt(Vec2 place) {
    notices_.guard([&] { editor_.stamp({held_, place, radians()}); });
}

void StampTool::stampInRoom() {
    if (held_) {
        stampAt(roomFor(*held_));
    }
}

Vec2 StampTool::roomFor(const KeptCreature& kept) const {
    constexpr int kPlacesToSide = 5;
    const World& world = editor_.world();
    const double extent = kept.extent();
    const double clearance = extent + std::min(extent, longestPairRange(kept.world.rules) / 2.0);
    const Region seen = rig_.camera().region();
    Vec2 size = seen.size;
    if (world.rules.boundary != Boundary::Open) {
        size = {std::min(size.x, world.rules.width), std::min(size.y, world.rules.height)};
    }
    const Vec2 stride = Vec2{std::max(size.x * 0.5 - extent, 2.0 * extent), std::max(size.y * 0.5 - extent, extent)} *
                        (1.0 / kPlacesToSide);
    Vec2 best = seen.centre;
    double least = HUGE_VAL;
    for (int row = -kPlacesToSide; row <= kPlacesToSide; ++row) {
        for (int column = -kPlacesToSide; column <= kPlacesToSide; ++column) {
            const Vec2 place = seen.centre + Vec2{stride.x * column, stride.y * row};
            if (const double cost = crowdAt(world, place, clearance) + 0.01 * std::hypot(row, column); cost < least) {
                least = cost;
                best = place;
            }
        }
    }
    return best;
}

} // namespace corpuscle
