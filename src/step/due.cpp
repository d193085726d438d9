#include "step/due.hpp"

#include "model/geometry.hpp"
#include "model/random.hpp"
#include "model/type_table.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace corpuscle {
namespace {

/// The ways in which one type can change in a step. Each picks a particle by a chance of its own.
struct Lottery {
    struct Ticket {
        std::uint32_t reaction;
        double chance;
        double chanceSoFar; ///< That this or an earlier one picks it.
    };

    void add(std::size_t reaction, double chance) {
        if (chance > 0.0) {
            chanceOfAny += (1.0 - chanceOfAny) * chance;
            tickets.push_back({static_cast<std::uint32_t>(reaction), chance, chanceOfAny});
        }
    }

    std::vector<Ticket> tickets;
    double chanceOfAny = 0.0;
};

std::array<Lottery, kMaxTypes> lotteriesOf(const Rules& rules) {
    std::array<Lottery, kMaxTypes> lotteries;
    for (std::size_t index = 0; index < rules.reactions.size(); ++index) {
        lotteries[rules.reactions[index].from].add(index, chancePerStep(rules, rules.reactions[index].halfLife));
    }
    for (std::size_t type = 0; type < rules.types.size() && rules.decay; ++type) {
        lotteries[type].add(rules.reactions.size(),
                            chancePerStep(rules, rules.types[type].halfLife * rules.halfLifeScale));
    }
    return lotteries;
}

bool hasCondition(const Reaction& reaction) {
    return reaction.atLeast > 0 || reaction.atMost < kMaxParticles;
}

bool meetsCondition(const Rules& rules, const Reaction& reaction, const Particles& particles, const CellGrid& grid,
                    std::size_t index) {
    const std::size_t enough =
        reaction.atMost < kMaxParticles ? reaction.atMost + 1 : reaction.atLeast; // To know the answer.
    const Vec2 place = positionOf(particles, index);
    const std::uint32_t counted = reaction.neighbour ? 1U << *reaction.neighbour : ~0U; // A bit for each type.
    const std::span order = grid.order();
    std::size_t count = 0;
    grid.forEachRunNear(index, [&](std::uint32_t begin, std::uint32_t end, CellGrid::Image /*image*/) {
        // Those of the right type are listed first, without a branch, since which they are cannot be foreseen.
        for (std::array<std::uint32_t, 64> listed; begin < end && count < enough;) { // NOLINT(*-member-init)
            std::size_t size = 0;
            for (; begin < end && size < listed.size(); ++begin) {
                const std::uint32_t other = listed[size] = order[begin];
                size += counted >> particles.type[other] & (other != index ? 1U : 0U);
            }
            for (const std::uint32_t other : std::span(listed).first(size)) {
                const Vec2 way = separation(rules, place, positionOf(particles, other));
                count += dot(way, way) <= reaction.within * reaction.within ? 1 : 0;
            }
        }
    });
    return count >= reaction.atLeast && count <= reaction.atMost;
}

/// One number tells the first ticket that picks the particle. Those after it draw afresh.
template <class Holds>
std::optional<std::uint32_t> drawWinner(const Lottery& lottery, Random random, Holds holds) {
    const double first = random.uniform();
    bool isPastFirst = false;
    for (const Lottery::Ticket& ticket : lottery.tickets) {
        const bool isPicked = isPastFirst ? random.uniform() < ticket.chance : first < ticket.chanceSoFar;
        if (isPicked && holds(ticket.reaction)) {
            return ticket.reaction;
        }
        isPastFirst = isPastFirst || isPicked;
    }
    return std::nullopt;
}

} // namespace

std::vector<Due> findDue(const World& world, const Particles& particles, CellGrid& grid, const Workers& workers) {
    const Rules& rules = world.rules;
    const std::array<Lottery, kMaxTypes> lotteries = lotteriesOf(rules);
    const auto randomOf = [seed = world.seed, step = world.step](ParticleId id) {
        return Random(seed, step, id, Purpose::DecayChance);
    };
    const auto picked = workers.mapSpans(particles.size(), [&](std::size_t begin, std::size_t end) {
        std::array<std::uint32_t, Workers::kSpan> indices; // NOLINT(*-member-init): it is filled as far as it is read.
        std::size_t count = 0;
        for (std::size_t i = begin; i < end; ++i) {
            indices[count] = static_cast<std::uint32_t>(i);
            count += randomOf(particles.id[i]).uniform() < lotteries[particles.type[i]].chanceOfAny ? 1 : 0;
        }
        return std::vector(indices.data(), indices.data() + count);
    });

    double range = 0.0;
    for (const Reaction& reaction : rules.reactions) {
        range = std::max(range, hasCondition(reaction) ? reaction.within : 0.0);
    }
    if (range > 0.0 && !std::ranges::all_of(picked, [](const auto& span) { return span.empty(); })) {
        grid.build(rules, range, particles, workers);
    }
    std::vector<std::vector<Due>> dueInSpan(picked.size());
    workers.forEach(picked.size(), [&](std::size_t span) {
        for (const std::uint32_t index : picked[span]) {
            const auto holds = [&](std::size_t which) {
                return which == rules.reactions.size() || !hasCondition(rules.reactions[which]) ||
                       meetsCondition(rules, rules.reactions[which], particles, grid, index);
            };
            if (const auto winner =
                    drawWinner(lotteries[particles.type[index]], randomOf(particles.id[index]), holds)) {
                dueInSpan[span].push_back({index, *winner});
            }
        }
    });

    std::vector<Due> due;
    for (const std::vector<Due>& span : dueInSpan) {
        due.insert(due.end(), span.begin(), span.end());
    }
    std::ranges::sort(due, {}, [&](Due one) { return particles.id[one.index]; });
    return due;
}

} // namespace corpuscle
