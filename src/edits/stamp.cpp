#include "edits/stamp.hpp"

#include "edits/guest_conversion.hpp"
#include "edits/rule_change.hpp"
#include "model/bodies.hpp"
#include "model/genome.hpp"
#include "model/particle_columns.hpp"
#include "model/physique.hpp"
#include "model/type_table.hpp"
#include "model/validation.hpp"
#include "step/boundary.hpp"
#include "step/spawn.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace corpuscle {
namespace {

[[noreturn]] void refuseStamp(const KeptCreature& specimen, std::string_view reason) {
    throw Error(fmt::format("{} cannot live here: {}.", specimen.origin.title(), reason));
}

void checkRoom(const KeptCreature& specimen, const World& world) {
    const Rules& host = world.rules;
    if (const Law law = specimen.world.rules.law; law != host.law) {
        refuseStamp(specimen,
                    fmt::format("it lives by {}, and this world has {}", describeLaw(law), describeLaw(host.law)));
    }
    if (host.boundary != Boundary::Open && 2.0 * specimen.extent() > std::min(host.width, host.height)) {
        refuseStamp(specimen, fmt::format("it is {:.4g} across, and the world is only {:.4g}", 2.0 * specimen.extent(),
                                          std::min(host.width, host.height)));
    }
    if (world.particles.size() + specimen.world.particles.size() > kMaxParticles) {
        refuseStamp(specimen, fmt::format("the limit is {} particles", kMaxParticles));
    }
}

/// A genome stays one if the host can inherit it as it is. Otherwise it becomes part of the guest's table.
World guestOf(const KeptCreature& specimen, const Rules& host) {
    const Rules& own = specimen.world.rules;
    World guest = convertedFor(specimen.world, host);
    const bool keepsGenome = host.lifeCycle.enabled && (hasFoodWeb(host) || !hasFoodWeb(own)) &&
                             guest.rules.attraction == own.attraction && guest.rules.asymmetry == own.asymmetry;
    return keepsGenome ? guest : convertedFor(specimen.alone(), host);
}

bool areAlike(double a, double b, double scale = 0.0) {
    return std::abs(a - b) <= 1e-9 * std::max({std::abs(a), std::abs(b), std::abs(scale)});
}

/// Whether the host's types from `first` on behave as the guest's do.
bool hasTypesAt(const Rules& host, const Rules& guest, std::size_t first) {
    for (std::size_t a = 0; a < guest.types.size(); ++a) {
        for (const auto member :
             {&ParticleType::mass, &ParticleType::drag, &ParticleType::reach, &ParticleType::maxSpeed}) {
            if (!areAlike(host.types[first + a].*member, guest.types[a].*member)) {
                return false;
            }
        }
        for (const MatrixParameter& parameter : matrixParameters()) {
            const Matrix& own = guest.*parameter.member;
            for (std::size_t b = 0; b < own.size() && parameter.isUsedBy(host.law); ++b) {
                if (!areAlike((host.*parameter.member)(first + a, first + b), own(a, b), own(b, a))) {
                    return false;
                }
            }
        }
    }
    return true;
}

std::optional<std::size_t> findTypes(const Rules& host, const Rules& guest) {
    for (std::size_t first = 0; first + guest.types.size() <= host.types.size(); ++first) {
        if (hasTypesAt(host, guest, first)) {
            return first;
        }
    }
    return std::nullopt;
}

void dropUnusedTypes(World& guest) {
    for (auto type = static_cast<TypeIndex>(guest.rules.types.size()); type-- > 0;) {
        if (std::ranges::count(guest.particles.type, type) == 0) {
            dropType(guest, type);
        }
    }
}

std::string unusedName(const Rules& rules, const std::string& wanted) {
    std::string name = wanted;
    for (int copy = 2; std::ranges::count(rules.types, name, &ParticleType::name) > 0; ++copy) {
        name = fmt::format("{} {}", wanted, copy);
    }
    return name;
}

/// Strangers do not attract each other. They only keep a core's distance, as gently as the weaker table's mean pair.
void appendTypes(Rules& host, const Rules& guest) {
    const auto meanOf = [](const Matrix& matrix) {
        return std::accumulate(matrix.begin(), matrix.end(), 0.0) / static_cast<double>(matrix.size() * matrix.size());
    };
    const Rules before = host;
    const std::size_t first = host.types.size();
    const auto renumber = [first](TypeIndex& type) { type = static_cast<TypeIndex>(first + type); };
    for (ParticleType type : guest.types) {
        type.name = unusedName(host, type.name);
        type.spawn = {};
        std::ranges::for_each(type.products, renumber);
        addType(host, std::move(type));
    }
    for (Reaction reaction : guest.reactions) {
        forEachTypeIn(reaction, renumber);
        host.reactions.push_back(std::move(reaction));
    }
    for (const MatrixParameter& parameter : matrixParameters()) {
        const Matrix& own = guest.*parameter.member;
        const double between = parameter.member == &Rules::attraction
                                   ? 0.0
                                   : toFourDigits(std::min(meanOf(own), meanOf(before.*parameter.member)));
        Matrix& matrix = host.*parameter.member;
        for (std::size_t a = first; a < matrix.size(); ++a) {
            for (std::size_t b = 0; b < first; ++b) {
                matrix(a, b) = matrix(b, a) = between;
            }
            for (std::size_t b = first; b < matrix.size(); ++b) {
                matrix(a, b) = own(a - first, b - first);
            }
        }
    }
}

/// A world's rules and creatures once they have made room for a guest.
struct Welcome {
    World host; ///< Without its particles.
    World guest;
    std::size_t firstType = 0;
};

Welcome welcome(const KeptCreature& specimen, const World& world) {
    checkRoom(specimen, world);
    Welcome result{{.rules = world.rules, .ecosystem = world.ecosystem}, guestOf(specimen, world.rules)};
    Rules& host = result.host.rules;
    const Rules& guest = result.guest.rules;
    if (guest.asymmetry != host.asymmetry && host.law != Law::None) {
        changeAsymmetryOnly(result.host, guest.asymmetry);
    }
    if (!findTypes(host, guest) && host.types.size() + guest.types.size() > kMaxTypes) {
        dropUnusedTypes(result.guest);
    }
    result.firstType = findTypes(host, guest).value_or(host.types.size());
    if (result.firstType + guest.types.size() > kMaxTypes) {
        refuseStamp(specimen, fmt::format("it brings {} types to this world's {}, and the limit is {}",
                                          guest.types.size(), host.types.size(), kMaxTypes));
    }
    if (result.firstType == host.types.size()) {
        appendTypes(host, guest);
        for (Individual& one : result.host.ecosystem.living) {
            shunNewTypes(one.genome, result.firstType, host.types.size());
        }
    }
    if (const auto problem = findProblem(host)) {
        refuseStamp(specimen, "together with this world, " + problem->message());
    }
    return result;
}

/// It eats only its own types. One that had no diet keeps its present mix of them.
Genome genomeAmong(const Welcome& met, const KeptCreature& specimen) {
    const World& guest = met.guest;
    const std::size_t types = met.host.rules.types.size();
    const std::size_t own = guest.rules.types.size();
    const Genome* kept = guest.ecosystem.living.empty() ? nullptr : &guest.ecosystem.living[0].genome;
    const Genome* taste = own == specimen.world.rules.types.size() ? specimen.genome() : kept;
    Genome genome = specimen.genome() != nullptr ? *specimen.genome() : Genome{};
    genome.offsets = Matrix(types, 0.0);
    genome.diet.assign(types, kNeverEaten);
    if (kept == nullptr) { // Its size has become part of its table.
        genome.size = 0.0;
    }
    for (std::size_t a = 0; a < own; ++a) {
        for (std::size_t b = 0; b < own && kept != nullptr; ++b) {
            genome.offsets(met.firstType + a, met.firstType + b) = offsetOf(*kept, a, b);
        }
        const double evenShares = static_cast<double>(own * std::ranges::count(guest.particles.type, a)) /
                                  static_cast<double>(guest.particles.size());
        const double byMix = evenShares > 0.0 ? geneNamed("diet").limits.clamp(std::log(evenShares)) : kNeverEaten;
        genome.diet[met.firstType + a] = taste != nullptr ? dietOf(*taste, a) : toFourDigits(byMix);
    }
    return genome;
}

/// The nearest place at which a body of this extent is clear of the walls.
Vec2 insideWalls(const Rules& rules, Vec2 at, double extent) {
    if (rules.boundary != Boundary::Bounce) {
        return at;
    }
    const Vec2 room{rules.width / 2.0 - extent, rules.height / 2.0 - extent};
    return {std::clamp(at.x, -room.x, room.x), std::clamp(at.y, -room.y, room.y)};
}

} // namespace

void stampInto(World& world, const Stamp& stamp) {
    Welcome met = welcome(*stamp.specimen, world);
    Ecosystem& ecosystem = met.host.ecosystem;
    const auto owner = static_cast<Membership>(ecosystem.living.size());
    const bool lives = world.rules.lifeCycle.enabled;
    if (lives) {
        const CreatureId id = ecosystem.nextId++;
        const Genome genome = genomeAmong(met, *stamp.specimen);
        const auto twin = std::ranges::find_if(
            ecosystem.living, [&](const Individual& one) { return one.parent == 0 && one.genome == genome; });
        const CreatureId family = twin != ecosystem.living.end() ? twin->family : id; // Copies are kin.
        const std::vector<Individual>& kept = stamp.specimen->world.ecosystem.living;
        const double heading =
            std::remainder((kept.empty() ? 0.0 : kept[0].situation.heading) + stamp.turn, 2.0 * std::numbers::pi);
        ecosystem.living.push_back(
            {.id = id,
             .founder = family,
             .family = family,
             .born = world.step,
             .genome = genome,
             .situation = {.heading = heading, .pitch = kept.empty() ? 0.0 : kept[0].situation.pitch}});
    }
    const Particles& body = met.guest.particles;
    Particles& particles = world.particles;
    const std::size_t first = particles.size();
    resize(particles, first + body.size());
    fitDepth(world.rules, particles);
    const Vec2 at = insideWalls(world.rules, stamp.at, stamp.specimen->extent());
    for (std::size_t i = 0; i < body.size(); ++i) {
        const Vec2 place = at + turned(positionOf(body, i), stamp.turn);
        particles.set(first + i, {world.nextId++, static_cast<TypeIndex>(met.firstType + body.type[i]),
                                  representable(place.x), representable(place.y), 0.0F, 0.0F, body.mass[i]});
        setPlaceInSpace(particles, first + i, lifted(place, body.at(i).z));
        setVelocityInSpace(particles, first + i, lifted(turned(velocityOf(body, i), stamp.turn), body.at(i).vz));
    }
    if (inSpace(world.rules) && !inSpace(stamp.specimen->world.rules)) {
        liftFrom(world, first);
    }
    if (lives) {
        particles.creature.resize(particles.size(), kFree);
        std::ranges::fill(std::span(particles.creature).subspan(first), owner);
    }
    world.rules = std::move(met.host.rules);
    world.ecosystem = std::move(ecosystem);
    applyBoundary(world, particles, first, particles.size());
}

StampPreview previewStamp(const KeptCreature& specimen, const Rules& host) {
    const Rules after = welcome(specimen, {.rules = host}).host.rules;
    std::vector<std::string> notes;
    if (after.types.size() == host.types.size()) {
        return {after};
    }
    if (const auto differences = lastingDifferences(specimen.world.rules, host); !differences.empty()) {
        notes.push_back(fmt::format("{} may not live as it did: this world has {}.", specimen.origin.title(),
                                    fmt::join(differences, " and ")));
    }
    if (after.asymmetry != host.asymmetry) {
        notes.push_back(fmt::format("Asymmetry is now {}, which it needs. The other types' forces are as before.",
                                    after.asymmetry));
    }
    return {after, notes};
}

} // namespace corpuscle
