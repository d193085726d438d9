#include "app/keeper.hpp"

#include "edits/stamp.hpp"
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

Specimen Keeper::selected() const {
    const std::vector<std::uint32_t> members = selection_.members();
    if (members.empty()) {
        throw Error("No creature is selected. Click one first.");
    }
    return takeSpecimen(editor_.world(), editor_.view(), members, usualName());
}

std::string Keeper::usualName() const {
    return held_ ? held_->origin.title() : "Creature of " + editor_.frame().state->origin.title();
}

void Keeper::duplicate() {
    Specimen copy = selected();
    copy.world.rules.attraction = editor_.world().rules.attraction; // It drifts on with the rest.
    apply({std::make_shared<const Specimen>(copy), roomFor(copy)});
}

void Keeper::paste(const Kept& specimen) {
    if (!notices_.guard([&] { apply({specimen, roomFor(*specimen)}); })) {
        hold(specimen);
    }
}

void Keeper::isolate(const Specimen& specimen) {
    editor_.open(specimen.origin, specimen.view, specimen.alone());
    editor_.setPaused(false);
    notices_.post({"It is alone now. Undo brings back the world before it."});
    putAway();
}

void Keeper::stampAt(Vec2 place) {
    notices_.guard([&] { apply({held_, place, radians()}); });
}

void Keeper::stampInRoom() {
    if (held_) {
        stampAt(roomFor(*held_));
    }
}

Vec2 Keeper::roomFor(const Specimen& specimen) const {
    constexpr int kPlacesToSide = 5;
    const World& world = editor_.world();
    const double extent = specimen.extent();
    const double clearance = extent + std::min(extent, longestPairRange(specimen.world.rules) / 2.0);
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

void Keeper::apply(Stamp stamp) {
    editor_.catchUp();
    for (std::string& note : previewStamp(*stamp.specimen, editor_.world())) {
        notices_.post({std::move(note)});
    }
    editor_.beginUndoGroup();
    editor_.apply(std::move(stamp));
    editor_.beginUndoGroup();
    editor_.catchUp(); // Or a slider could send the old rules, which lack its types.
}

} // namespace corpuscle
