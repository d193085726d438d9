#include "model/type_table.hpp"

#include "model/parameters.hpp"
#include "model/random.hpp"
#include "model/validation.hpp"

#include <fmt/core.h>

#include <limits>

namespace corpuscle {

void addType(Rules& rules, ParticleType type) {
    if (rules.types.size() >= kMaxTypes) {
        throw InvalidValue(fmt::format("the limit is {} types", kMaxTypes));
    }
    rules.types.push_back(std::move(type));
    for (const MatrixParameter& parameter : matrixParameters()) {
        Matrix& matrix = rules.*parameter.member;
        Matrix grown(rules.types.size(), parameter.initial);
        const std::size_t shared = std::min(matrix.size(), grown.size());
        for (std::size_t row = 0; row < shared; ++row) {
            for (std::size_t column = 0; column < shared; ++column) {
                grown(row, column) = matrix(row, column);
            }
        }
        matrix = std::move(grown);
    }
}

void removeType(Rules& rules, TypeIndex type) {
    if (type >= rules.types.size()) {
        throw InvalidValue(fmt::format("there is no type {} among {} types", type, rules.types.size()));
    }
    rules.types.erase(rules.types.begin() + type);
    const auto renumber = [type](TypeIndex& other) {
        other = other > type ? static_cast<TypeIndex>(other - 1) : other;
    };
    for (ParticleType& other : rules.types) {
        std::erase(other.products, type);
        std::ranges::for_each(other.products, renumber);
    }
    std::erase_if(rules.reactions, [type](const Reaction& reaction) {
        bool namesIt = false;
        forEachTypeIn(reaction, [&](TypeIndex named) { namesIt = namesIt || named == type; });
        return namesIt;
    });
    for (Reaction& reaction : rules.reactions) {
        forEachTypeIn(reaction, renumber);
    }
    for (const MatrixParameter& parameter : matrixParameters()) {
        rules.*parameter.member = withoutType(rules.*parameter.member, type);
    }
}

Matrix withoutType(const Matrix& matrix, TypeIndex type) {
    const auto oldIndex = [type](std::size_t index) { return index < type ? index : index + 1; };
    Matrix shrunk(matrix.size() - (type < matrix.size() ? 1 : 0), 0.0);
    for (std::size_t row = 0; row < shrunk.size(); ++row) {
        for (std::size_t column = 0; column < shrunk.size(); ++column) {
            shrunk(row, column) = matrix(oldIndex(row), oldIndex(column));
        }
    }
    return shrunk;
}

std::size_t spawnCount(const Rules& rules) {
    std::size_t total = 0;
    for (const ParticleType& type : rules.types) {
        total += type.spawn.count;
    }
    return total;
}

void copyCell(const Rules& from, Rules& to, TypePair cell) {
    for (const MatrixParameter& parameter : matrixParameters()) {
        (to.*parameter.member)(cell.row, cell.column) = (from.*parameter.member)(cell.row, cell.column);
    }
}

double blendedEntry(const Rules& rules, const Matrix& matrix, std::size_t row, std::size_t column) {
    return blended(matrix(row, column), matrix(column, row), rules.asymmetry); // NOLINT(*-suspicious-call-argument)
}

double coreDistance(const Rules& rules, std::size_t row, std::size_t column) {
    switch (rules.law) {
    case Law::Lattice:
        return rules.scale * blendedEntry(rules, rules.eqDist, row, column);
    case Law::Tent:
        return rules.scale * blendedEntry(rules, rules.rMin, row, column);
    case Law::Flat:
    case Law::None:
        break;
    }
    return 0.0;
}

double meanCoreDistance(const Rules& rules) {
    double sum = 0.0;
    for (std::size_t row = 0; row < rules.types.size(); ++row) {
        for (std::size_t column = 0; column < rules.types.size(); ++column) {
            sum += coreDistance(rules, row, column);
        }
    }
    return sum / static_cast<double>(rules.types.size() * rules.types.size());
}

double lifeCore(const Rules& rules) {
    const double core = meanCoreDistance(rules);
    return core > 0.0 ? core : kTentCoreShare * longestPairRange(rules);
}

bool hasSymmetricTable(const Rules& rules) {
    return std::ranges::all_of(matrixParameters(), [&](const MatrixParameter& parameter) {
        const Matrix& matrix = rules.*parameter.member;
        for (std::size_t cell = 0; cell < matrix.size() * matrix.size() && parameter.isUsedBy(rules.law); ++cell) {
            const auto [a, b] = std::pair(cell / matrix.size(), cell % matrix.size());
            const bool isIdle = rules.law == Law::Lattice && rules.strength(a, b) == 0.0 && rules.strength(b, a) == 0.0;
            if (a != b && !isIdle && (matrix(a, b) != matrix(b, a) || rules.drift > 0.0)) {
                return false;
            }
        }
        return true;
    });
}

double pairRange(const Rules& rules, std::size_t row, std::size_t column) {
    switch (rules.law) {
    case Law::Lattice:
        return hasUnlimitedPairLaw(rules) ? std::numeric_limits<double>::infinity()
                                          : rules.reach * std::min(rules.types[row].reach, rules.types[column].reach) *
                                                coreDistance(rules, row, column);
    case Law::Tent:
    case Law::Flat:
        return rules.scale * blendedEntry(rules, rules.rMax, row, column);
    case Law::None:
        break;
    }
    return 0.0;
}

double longestPairRange(const Rules& rules) {
    double longest = 0.0;
    for (std::size_t row = 0; row < rules.types.size(); ++row) {
        for (std::size_t column = 0; column < rules.types.size(); ++column) {
            longest = std::max(longest, pairRange(rules, row, column));
        }
    }
    return longest;
}

Matrix driftedAttraction(const World& world) {
    Matrix attraction = world.rules.attraction;
    if (world.rules.drift == 0.0) {
        return attraction;
    }
    const double turns = static_cast<double>(world.step) / world.rules.driftSteps;
    const auto turn = static_cast<std::uint64_t>(turns);
    const double progress = turns - std::floor(turns);
    const double eased = progress * progress * (3.0 - 2.0 * progress);
    for (std::size_t row = 0; row < attraction.size(); ++row) {
        for (std::size_t column = 0; column < attraction.size(); ++column) {
            const auto offsetAt = [&](std::uint64_t at) {
                return at == 0 ? 0.0 : Random(world.seed, at, row * kMaxTypes + column, Purpose::Drift).uniform(-1, 1);
            };
            attraction(row, column) += world.rules.drift * std::lerp(offsetAt(turn), offsetAt(turn + 1), eased);
        }
    }
    return attraction;
}

} // namespace corpuscle
