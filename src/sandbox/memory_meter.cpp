#include "sandbox/memory_meter.hpp"

#include "model/land/content.hpp"
#include "model/parameters.hpp"
#include "model/particle_columns.hpp"

namespace corpuscle {
namespace {

std::size_t heapBytesOf(const Rules& rules) {
    const std::size_t types = rules.types.size();
    // Most copies share their land, but which do is not known here.
    const std::size_t points = rules.land.empty() ? 0 : rules.land.content()->points;
    return rules.land.strokes().size_bytes() + points * sizeof(Point) + types * sizeof(ParticleType) +
           matrixParameters().size() * types * types * sizeof(double);
}

std::size_t heapBytesOf(const World& world) {
    std::size_t bytes = heapBytesOf(world.rules);
    forEachColumn([&](auto column) { bytes += column.of(world.particles).capacity() * sizeof(column.blank); });
    for (const Individual& one : world.ecosystem.living) {
        const std::size_t types = one.genome.diet.size();
        bytes += sizeof(one) + types * (types + 1) * sizeof(double);
    }
    // Keyframes share most of a history. This is about what one has of its own.
    const NaturalHistory& history = world.history;
    return bytes + history.families.size() * sizeof(Family) + history.species->size() * sizeof(Shared<Species>) +
           history.events->size() * sizeof(Event) / 4;
}

} // namespace

template <class Value>
std::shared_ptr<const Value> MemoryMeter::charge(Value value, std::size_t bytes) {
    bytes += sizeof(Value);
    *bytes_ += bytes;
    return {new Value(std::move(value)), [total = bytes_, bytes](const Value* kept) {
                *total -= bytes;
                delete kept;
            }};
}

std::shared_ptr<const State> MemoryMeter::keep(State state) {
    const std::size_t bytes = heapBytesOf(state.world) + state.hand.held.size() * sizeof(Hand::Held);
    return charge(std::move(state), bytes);
}

std::shared_ptr<const Edit> MemoryMeter::keep(Edit edit) {
    std::size_t bytes = 0;
    if (const auto* change = std::get_if<SetRules>(&edit)) {
        bytes = heapBytesOf(change->rules);
    } else if (const auto* restart = std::get_if<Restart>(&edit)) {
        bytes = heapBytesOf(restart->rules);
    } else if (const auto* stamp = std::get_if<Stamp>(&edit)) {
        bytes = heapBytesOf(stamp->specimen->world);
    }
    return charge(std::move(edit), bytes);
}

} // namespace corpuscle
