#include "model/genome.hpp"

#include "model/portable_math.hpp"
#include "model/type_table.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace corpuscle {
namespace {

/// The most that a genome adds to a pair's mutual pull. With more, swimmers shrink to specks within minutes.
constexpr double kLargestMutualOffset = 0.4;

/// It keeps the difference between a pair's two offsets, which is what makes a creature swim.
void limitMutualPull(Matrix& offsets) {
    for (std::size_t a = 0; a < offsets.size(); ++a) {
        for (std::size_t b = a; b < offsets.size(); ++b) {
            const double excess = std::max(0.0, std::midpoint(offsets(a, b), offsets(b, a)) - kLargestMutualOffset);
            offsets(a, b) -= excess;
            offsets(b, a) -= a != b ? excess : 0.0;
        }
    }
}

template <double Genome::* Member>
std::span<double> single(Genome& genome) {
    return {&(genome.*Member), 1};
}

Range sizeGenesIn(const LifeCycle& life) {
    return {portable::log(life.sizeMin), portable::log(life.sizeMax)};
}

// clang-format off
constexpr auto kGenes = std::to_array<Gene>({
    {"offsets", Gene::Shape::OnePerPair, {-1.0, 1.0}, 1.0, [](Genome& g) { return std::span(g.offsets.begin(), g.offsets.end()); }},
    {"diet", Gene::Shape::OnePerType, {-1.5, 1.5}, 2.0 / 3.0, [](Genome& g) { return std::span(g.diet); }},
    {"size", Gene::Shape::One, {-3.0, 3.0}, 0.4, single<&Genome::size>},
    {"hunts", Gene::Shape::One, kUnitInterval, 0.0, single<&Genome::hunts>},
    {"food", Gene::Shape::One, {-1.0, 1.0}, 0.8, single<&Genome::food>},
    {"fear", Gene::Shape::One, {-1.0, 1.0}, 0.8, single<&Genome::fear>},
    {"kin", Gene::Shape::One, {-1.0, 1.0}, 0.8, single<&Genome::kin>},
    {"length", Gene::Shape::One, kUnitInterval, 0.4, single<&Genome::length>},
    {"armour", Gene::Shape::One, kUnitInterval, 0.4, single<&Genome::armour>},
});
// clang-format on

} // namespace

std::optional<Membership> findLiving(const Ecosystem& ecosystem, CreatureId id) {
    const auto found = std::ranges::lower_bound(ecosystem.living, id, {}, &Individual::id);
    if (found == ecosystem.living.end() || found->id != id) {
        return std::nullopt;
    }
    return static_cast<Membership>(found - ecosystem.living.begin());
}

const Ending* findEnding(const Ecosystem& ecosystem, CreatureId id) {
    const auto found = std::ranges::find(ecosystem.ended, id, &Ending::id);
    return found != ecosystem.ended.end() ? &*found : nullptr;
}

std::span<const Gene> genes() {
    return kGenes;
}

const Gene& geneNamed(std::string_view name) {
    return *std::ranges::find(kGenes, name, &Gene::name);
}

const Gene* faultyGeneOf(const Genome& genome) {
    const auto* const found = std::ranges::find_if(kGenes, [&](const Gene& gene) {
        return typesIn(genome) > kMaxTypes || !std::ranges::all_of(gene.of(genome), [&](double entry) {
                   return gene.limits.contains(entry) ||
                          (entry == kNeverEaten && gene.shape == Gene::Shape::OnePerType);
               });
    });
    return found != kGenes.end() ? found : nullptr;
}

Genome resized(const Genome& genome, std::size_t types) {
    Genome result = genome;
    result.offsets = Matrix(types, 0.0);
    result.diet.resize(types);
    for (std::size_t cell = 0; cell < types * types; ++cell) {
        result.offsets(cell / types, cell % types) = offsetOf(genome, cell / types, cell % types);
    }
    return result;
}

void addToTable(const Genome& genome, Rules& rules) {
    const Matrix offsets = resized(genome, rules.types.size()).offsets;
    std::ranges::transform(rules.attraction, offsets, rules.attraction.begin(), std::plus());
}

Genome mutated(const Genome& parent, std::size_t types, double mutation, Random& random) {
    Genome child = resized(parent, types);
    for (std::size_t type = 0; type < types; ++type) { // Saved links rest on the order of the draws.
        for (const Gene& gene : kGenes) {
            const std::size_t perType = gene.shape == Gene::Shape::One ? 0 : gene.entries(child).size() / types;
            for (double& entry : gene.entries(child).subspan(type * perType, perType)) {
                const double changed = gene.limits.clamp(entry + gene.spread * mutation * random.normal());
                entry = entry == kNeverEaten ? entry : changed;
            }
        }
    }
    limitMutualPull(child.offsets);
    return child;
}

void mutateWebGenes(Genome& genome, const LifeCycle& life, double mutation, Random& random) {
    for (const Gene& gene : kGenes) {
        if (gene.shape == Gene::Shape::One) {
            double& entry = gene.entries(genome).front();
            entry = gene.limits.clamp(entry + gene.spread * mutation * random.normal());
        }
    }
    genome.size = sizeGenesIn(life).clamp(genome.size);
}

void drawWebGenes(Genome& genome, const LifeCycle& life, Random& random) {
    constexpr double kHuntersPerRoom = 0.35; // The share of founders that hunt, for each unit of hunterShare.
    const Range sizes = sizeGenesIn(life);
    genome.hunts = random.uniform() < kHuntersPerRoom * life.hunterShare && life.bite > 0.0 ? 1.0 : 0.0;
    genome.size = std::lerp(sizes.min, sizes.max, // A small hunter would find no prey.
                            genome.hunts > 0.0 ? random.uniform(0.5, 0.9) : random.uniform(0.05, 0.7));
    for (double* sense : {&genome.food, &genome.fear, &genome.kin}) {
        *sense = random.uniform(-0.5, 0.5);
    }
    genome.length = random.uniform();
    genome.armour = random.uniform(0.0, 0.3);
}

TypeIndex drawMeal(const Genome& genome, std::size_t types, Random random) {
    std::array<double, kMaxTypes> chanceSoFar{};
    double total = 0.0;
    for (std::size_t type = 0; type < types; ++type) {
        chanceSoFar[type] = total += portable::exp(dietOf(genome, type));
    }
    const double drawn = total * random.uniform();
    return static_cast<TypeIndex>(
        std::count_if(chanceSoFar.data(), chanceSoFar.data() + types - 1, [&](double sum) { return sum <= drawn; }));
}

void shunNewTypes(Genome& genome, std::size_t first, std::size_t types) {
    genome = resized(resized(genome, first), types);
    std::ranges::fill(std::span(genome.diet).subspan(first), kNeverEaten);
}

void removeType(Genome& genome, TypeIndex type) {
    genome.offsets = withoutType(genome.offsets, type);
    if (type < genome.diet.size()) {
        genome.diet.erase(genome.diet.begin() + type);
    }
}

} // namespace corpuscle
