#pragma once

#include "model/parameters.hpp"
#include "model/random.hpp"

#include <corpuscle/ecosystem.hpp>

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace corpuscle {

inline constexpr std::size_t kSmallestCreature = 12; ///< In particles.

/// All of a living creature's record but its genome, in the order of a snapshot.
inline constexpr std::array kIndividualNumbers{&Individual::id,     &Individual::parent,     &Individual::founder,
                                               &Individual::family, &Individual::generation, &Individual::born};

/// For how long Ecosystem::ended keeps an ending.
inline constexpr std::uint64_t kRoundsRemembered = 12;

/// A creature's position in Ecosystem::living.
std::optional<Membership> findLiving(const Ecosystem& ecosystem, CreatureId id);

/// Null unless it has ended within the last kRoundsRemembered.
const Ending* findEnding(const Ecosystem& ecosystem, CreatureId id);

/// One row of the table from which genes are mutated, checked, saved and shown.
struct Gene {
    /// How many entries it has.
    enum class Shape : std::uint8_t { OnePerPair, OnePerType, One };

    std::string_view name; ///< Its tag in a snapshot, so it never changes.
    Shape shape;
    Range limits;
    double spread; ///< The standard deviation of what a birth adds to an entry, as a share of the mutation.
    std::span<double> (*entries)(Genome&);

    std::span<const double> of(const Genome& genome) const { return entries(const_cast<Genome&>(genome)); }
};

std::span<const Gene> genes();
const Gene& geneNamed(std::string_view name);

/// The number of types that a genome has entries for.
inline std::size_t typesIn(const Genome& genome) {
    return std::max(genome.offsets.size(), genome.diet.size());
}

/// The first gene with an entry outside its limits. Null if there is none.
const Gene* faultyGeneOf(const Genome& genome);

/// The genome with entries for just so many types.
Genome resized(const Genome& genome, std::size_t types);

/// The diet's entry for a type that a creature and its heirs never eat, such as that of a guest from another world.
inline constexpr double kNeverEaten = -100.0;

inline double offsetOf(const Genome& genome, std::size_t row, std::size_t column) {
    return row < genome.offsets.size() && column < genome.offsets.size() ? genome.offsets(row, column) : 0.0;
}

inline double dietOf(const Genome& genome, std::size_t type) {
    return type < genome.diet.size() ? genome.diet[type] : 0.0;
}

/// Adds its offsets to the table, which is then the one by which its creature's members feel.
void addToTable(const Genome& genome, Rules& rules);

/// A child's genome, with entries for `types` types.
Genome mutated(const Genome& parent, std::size_t types, double mutation, Random& random);

/// Mutates the genes that only a food web has. All but `hunts` take a small step.
void mutateWebGenes(Genome& genome, const LifeCycle& life, double mutation, Random& random);

/// Draws those genes anew, as for a founder.
void drawWebGenes(Genome& genome, const LifeCycle& life, Random& random);

/// The type that one eaten particle takes.
TypeIndex drawMeal(const Genome& genome, std::size_t types, Random random);

/// Gives it entries for `types` types, and makes it never eat those from `first` on.
void shunNewTypes(Genome& genome, std::size_t first, std::size_t types);

/// Later types move up by one.
void removeType(Genome& genome, TypeIndex type);

} // namespace corpuscle
