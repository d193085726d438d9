#include "sandbox/ledger.hpp"

#include "model/parameters.hpp"
#include "model/particle_columns.hpp"

namespace corpuscle {
namespace {

std::size_t heapBytesOf(const Rules& rules) {
    const std::size_t types = rules.types.size();
    return types * sizeof(ParticleType) + matrixParameters().size() * types * types * sizeof(double);
}

} // namespace

template <class Value>
std::shared_ptr<const Value> Ledger::charge(Value value, std::size_t bytes) {
    bytes += sizeof(Value);
    *bytes_ += bytes;
    return {new Value(std::move(value)), [total = bytes_, bytes](const Value* kept) {
                *total -= bytes;
                delete kept;
            }};
}

std::shared_ptr<const State> Ledger::keep(State state) {
    std::size_t bytes = heapBytesOf(state.world.rules) + state.hand.held.size() * sizeof(Hand::Held);
    forEachColumn([&](auto member) {
        const auto& column = state.world.particles.*member;
        bytes += column.capacity() * sizeof(column.front());
    });
    bytes += state.world.particles.creature.capacity() * sizeof(Membership);
    for (const Individual& one : state.world.ecosystem.living) {
        const std::size_t types = one.genome.diet.size();
        bytes += sizeof(one) + types * (types + 1) * sizeof(double);
    }
    return charge(std::move(state), bytes);
}

std::shared_ptr<const Edit> Ledger::keep(Edit edit) {
    std::size_t bytes = 0;
    if (const auto* change = std::get_if<SetRules>(&edit)) {
        bytes = heapBytesOf(change->rules);
    } else if (const auto* restart = std::get_if<Restart>(&edit)) {
        bytes = heapBytesOf(restart->rules);
    }
    return charge(std::move(edit), bytes);
}

} // namespace corpuscle
