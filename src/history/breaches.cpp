#include "history/breaches.hpp"

#include "analysis/creatures.hpp"
#include "history/annals.hpp"
#include "model/land/land_map.hpp"

#include <set>

namespace corpuscle {
namespace {

constexpr std::uint64_t kRoundsOfAftermath = 600;

/// The middle one of the places that are rock in the first land and not in the second.
Vec2 placeOfChange(const Landscape& rocky, const Landscape& other) {
    const LandGrid& grid = rocky.map()->grid();
    std::vector<std::size_t> cells;
    for (std::size_t cell = 0; cell < grid.cells(); ++cell) {
        if (rocky.rocks()->distances()[cell] < grid.side &&
            (other.rocks() == nullptr ||
             other.rocks()->distances()[other.map()->grid().cellOf(grid.centreOf(cell))] > grid.side)) {
            cells.push_back(cell);
        }
    }
    return cells.empty() ? Vec2{} : grid.centreOf(cells[cells.size() / 2]);
}

/// The families of the creatures that are together in one land and apart in another.
std::set<CreatureId> familiesThatMeet(const World& world, const Landscape& together, const Landscape& apart) {
    const std::vector<CreatureBody> bodies = livingCreatures(world).all;
    std::map<Basin, std::set<Basin>> parts;
    for (const CreatureBody& body : bodies) {
        parts[together.basinAt(body.centre.flat())].insert(apart.basinAt(body.centre.flat()));
    }
    std::set<CreatureId> families;
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        if (parts[together.basinAt(bodies[place].centre.flat())].size() > 1) {
            families.insert(world.ecosystem.living[place].family);
        }
    }
    return families;
}

Event aftermathOf(const World& world, const Event& breach) {
    Event event{.step = world.step, .noticed = world.step, .kind = EventKind::Aftermath, .x = breach.x, .y = breach.y};
    double mostGained = 0.0;
    double mostLost = 0.0;
    for (const Shared<Species>& species : *world.history.species) {
        if (species->first > breach.step || (species->last != 0 && species->last <= breach.step)) {
            continue;
        }
        const double change = headcountAt(*species, world.step).share - headcountAt(*species, breach.step).share;
        event.value += species->last != 0 ? 1.0 : 0.0;
        event.family = change > mostGained ? species->family : event.family;
        event.other = change < mostLost ? species->family : event.other;
        mostGained = std::max(mostGained, change);
        mostLost = std::min(mostLost, change);
    }
    return event;
}

} // namespace

void noteNewLand(World& world, const Rules& before) {
    const Rules& after = world.rules;
    const bool isResized = before.width != after.width || before.height != after.height;
    const bool isSame = before.land == after.land && before.boundary == after.boundary && !isResized;
    const bool isStretched = before.land != after.land && isResized; // Then the creatures have moved with it.
    if (world.ecosystem.living.empty() || isSame || isStretched) {
        return;
    }
    const Landscape then(before);
    const Landscape now(world.rules);
    for (const EventKind kind : {EventKind::Breach, EventKind::Parting}) {
        const Landscape& apart = kind == EventKind::Breach ? then : now;
        const Landscape& together = kind == EventKind::Breach ? now : then;
        if (const std::set<CreatureId> families = familiesThatMeet(world, together, apart); !families.empty()) {
            const Vec2 place = placeOfChange(apart, together);
            const auto named = std::ranges::count_if(
                families, [&](CreatureId family) { return findSpecies(world.history, family) != nullptr; });
            addEvent(world.history, {.step = world.step,
                                     .noticed = world.step,
                                     .kind = kind,
                                     .x = place.x,
                                     .y = place.y,
                                     .value = static_cast<double>(named)});
        }
    }
}

void noteAftermaths(World& world, std::uint64_t sinceLast) {
    const std::uint64_t wait = kRoundsOfAftermath * world.rules.lifeCycle.roundSteps;
    const std::vector<Event>& events = *world.history.events;
    const auto change = std::ranges::find_if(events.rbegin(), events.rend(), [](const Event& event) {
        return event.kind == EventKind::Breach || event.kind == EventKind::Parting;
    });
    if (change != events.rend() && change->kind == EventKind::Breach && world.step >= change->step + wait &&
        world.step < change->step + wait + sinceLast) {
        addEvent(world.history, aftermathOf(world, *change));
    }
}

} // namespace corpuscle
