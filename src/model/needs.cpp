#include "model/needs.hpp"

#include "model/law_change.hpp"
#include "model/physique.hpp"
#include "model/plan.hpp"
#include "model/random.hpp"
#include "model/rounding.hpp"
#include "model/space.hpp"
#include "model/type_table.hpp"
#include "model/validation.hpp"

#include <fmt/core.h>

#include <array>

namespace corpuscle {
namespace {

using namespace std::string_view_literals;

std::string_view giveEdges(Rules& rules) {
    // Until now the size only framed the start, and creatures need about half a square core for each particle.
    const double side =
        kAnyNumber.clamp(toFourDigits(lifeCore(rules) * std::sqrt(0.5 * static_cast<double>(spawnCount(rules)))));
    rules.width = std::max(rules.width, side);
    rules.height = std::max(rules.height, side);
    rules.boundary = rules.g != 0.0 ? Boundary::Bounce : Boundary::Wrap;
    return rules.g != 0.0 ? "walls" : "wrapped edges";
}

/// Each type turns into one other, so the count stays. A lone body, such as a sun, is left out if there are others.
std::string_view drawHalfLives(Rules& rules) {
    const bool hasCrowd = std::ranges::any_of(rules.types, [](const auto& type) { return type.spawn.count > 1; });
    std::vector<TypeIndex> chosen;
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        if (rules.types[type].spawn.count > 1 || !hasCrowd) {
            chosen.push_back(static_cast<TypeIndex>(type));
        }
    }
    Random random(spawnCount(rules), 0, 0, Purpose::User);
    for (std::size_t place = 0; place < chosen.size(); ++place) {
        rules.types[chosen[place]].halfLife = kPositive.clamp(toFourDigits(random.uniform(1000.0, 5000.0) * rules.dt));
        rules.types[chosen[place]].products = {chosen[(place + 1) % chosen.size()]};
    }
    rules.decay = true;
    return "half-lives";
}

void giveMasses(Rules& rules, const Rules& /*before*/) {
    for (ParticleType& type : rules.types) {
        type.mass = type.mass == 0.0 ? ParticleType{}.mass : type.mass;
    }
}

void useAuto(Rules& rules, const Rules& /*before*/) {
    rules.method = Method::Auto;
}

bool hasPairLaw(const Rules& rules) {
    return rules.law != Law::None;
}

bool hasLife(const Rules& rules) {
    return rules.lifeCycle.enabled;
}

bool hasHalfLives(const Rules& rules) {
    return std::ranges::any_of(rules.types, [](const ParticleType& type) { return type.halfLife > 0.0; });
}

bool canGrow(const Rules& rules) {
    const auto multiplies = [](const auto& change) { return change.halfLife > 0.0 && change.products.size() > 1; };
    return (rules.decay && std::ranges::any_of(rules.types, multiplies)) ||
           std::ranges::any_of(rules.reactions, multiplies);
}

constexpr std::string_view kNoPairLaw = "this world has no law between its types";
constexpr std::string_view kNoLife = "the life cycle is off";
constexpr std::string_view kNoHalfLife = "no type of this world has a half-life";

// clang-format off
constexpr auto kFeatures = std::to_array<FeatureInfo>({
    {Feature::Precise, "The precise solver", "solver.method", R"("precise")",
        [](const Rules& r) { return r.method == Method::Precise; }, useAuto},
    {Feature::Tree, "The tree", "solver.method", R"("tree")",
        [](const Rules& r) { return r.method == Method::Tree; }, useAuto},
    {Feature::Grid, "The grid", "solver.method", R"("grid")",
        [](const Rules& r) { return r.method == Method::Grid; }, useAuto},
    {Feature::Wrap, "Wrapping", "world.boundary", R"("wrap")",
        [](const Rules& r) { return r.boundary == Boundary::Wrap; },
        [](Rules& r, const Rules& before) { r.boundary = before.boundary == Boundary::Wrap ? Boundary::Bounce : before.boundary; }},
    {Feature::Space, "Space", "world.depth", "above 0", inSpace, [](Rules& r, const Rules&) { r.depth = 0.0; }},
    {Feature::Collisions, "Colliding", "gravity.collisions", R"(not "pass")",
        [](const Rules& r) { return r.collisions != Collisions::Pass; },
        [](Rules& r, const Rules&) { r.collisions = Collisions::Pass; }},
    {Feature::TestParticles, "A mass of 0", "mass", "0",
        [](const Rules& r) { return std::ranges::count(r.types, 0.0, &ParticleType::mass) > 0; }, giveMasses},
    {Feature::LifeCycle, "The life cycle", "life_cycle.enabled", "true",
        hasLife, [](Rules& r, const Rules&) { r.lifeCycle.enabled = false; }},
    {Feature::Gpu, "The graphics card", ""},
    {Feature::FoodWeb, "The food web", "food_web"},
    {Feature::Rivalry, "Rivalry", "life_cycle.rivalry"},
    {Feature::WebSettings, "The food web's settings", "life_cycle.upkeep life_cycle.size_min life_cycle.size_max life_cycle.stretch"},
    {Feature::HunterShare, "The room for hunters", "life_cycle.hunter_share"},
    {Feature::LifeSettings, "The life cycle's settings", "life_cycle."},
    {Feature::Decay, "Decay", "decay.enabled"},
    {Feature::HalfLives, "Half-lives", "decay.half_life_scale"},
    {Feature::PopulationCap, "The population cap", "world.max_particles"},
    {Feature::PairForces, "The law's controls", "interaction.gain interaction.scale interaction.drift"},
    {Feature::Asymmetry, "Asymmetry", "interaction.asymmetry"},
    {Feature::DriftPeriod, "The drift's period", "interaction.drift_steps"},
    {Feature::Reach, "Reach", "interaction.reach"},
    {Feature::Repulsion, "Repulsion", "interaction.repulsion"},
    {Feature::Softening, "Softening", "world.softening"},
    {Feature::Tolerance, "The allowed error", "solver.tolerance"},
    {Feature::Heat, "Heat", "world.temperature"},
    {Feature::Currents, "A current", ""},
    {Feature::Springs, "A spring", ""},
});

constexpr auto kNeeds = std::to_array<Need>({
    {Feature::Precise, [](const Rules& r) { return !hasPairLaw(r); },
        "the precise solver serves gravity alone", "interaction.law to none"},
    {Feature::Precise, [](const Rules& r) { return r.land.empty(); },
        "the precise solver knows no land", "solver.method to auto, or remove the land"},
    {Feature::Precise, [](const Rules& r) { return r.boundary == Boundary::Open; },
        "the precise solver serves only open space", "world.boundary to open",
        [](Rules& r) { r.boundary = Boundary::Open; return "open space"sv; }},
    {Feature::Precise, [](const Rules& r) { return r.drag == 0.0; },
        "the precise solver knows no drag", "world.drag to 0", [](Rules& r) { r.drag = 0.0; return "no drag"sv; }},
    {Feature::Precise, [](const Rules& r) { return r.maxSpeed == 0.0; },
        "the precise solver knows no speed limit", "world.max_speed to 0",
        [](Rules& r) { r.maxSpeed = 0.0; return "no speed limit"sv; }},
    {Feature::Tree, [](const Rules& r) { return hasUnlimitedRange(r) || !hasPairLaw(r); },
        "a tree serves only unlimited ranges, and this world's law has a finite one", "solver.method to auto, grid or direct"},
    {Feature::Grid, [](const Rules& r) { return !hasUnlimitedRange(r); },
        "a grid cannot serve gravity or a reach of 0, whose range is unlimited", "solver.method to auto, tree or direct"},
    {Feature::Wrap, [](const Rules& r) { return r.g == 0.0; },
        "gravity has an unlimited range, which has no meaning on a torus",
        "gravity.g to 0, or world.boundary to bounce, open or respawn"},
    {Feature::Wrap, [](const Rules& r) { return !hasUnlimitedPairLaw(r); },
        "a reach of 0 is an unlimited range, which has no meaning on a torus",
        "interaction.reach above 0, or world.boundary to bounce, open or respawn"},
    {Feature::Space, [](const Rules& r) { return r.law != Law::Flat; },
        "the flat law acts only in a plane", "interaction.law to another",
        [](Rules& r) { changeLaw(r, Law::Tent); return "the tent law"sv; }},
    {Feature::Collisions, [](const Rules& r) { return integratorOf(r) != Integrator::Passes; },
        "the flat law moves particles in jumps, with no path on which to meet", "interaction.law to another"},
    {Feature::TestParticles, [](const Rules& r) { return !hasPairLaw(r); },
        "only gravity alone can move particles without mass", "the mass above 0, or interaction.law to none"},
    {Feature::LifeCycle, hasPairLaw,
        "without a law there is no table for creatures to inherit", "interaction.law to lattice or tent"},
    {Feature::LifeCycle, [](const Rules& r) { return r.law != Law::Flat; },
        "this law has no core distance to give creatures a size", "interaction.law to lattice or tent",
        [](Rules& r) { changeLaw(r, Law::Tent); return "the tent law"sv; }},
    {Feature::LifeCycle, [](const Rules& r) { return !hasUnlimitedPairLaw(r); },
        "with unlimited reach, every creature would push on every other", "interaction.reach above 0, such as 5"},
    {Feature::LifeCycle, [](const Rules& r) { return r.boundary == Boundary::Wrap || r.boundary == Boundary::Bounce; },
        "dust would drift out of a world that neither wraps nor has walls", "world.boundary to wrap or bounce", giveEdges},
    {Feature::LifeCycle, [](const Rules& r) { return r.collisions != Collisions::Merge; },
        "the particles of a creature would merge into one", "gravity.collisions to pass or bounce",
        [](Rules& r) { r.collisions = Collisions::Pass; return "particles that do not merge"sv; }},
    {Feature::Gpu, [](const Rules& r) { return r.method != Method::Tree; },
        "the tree runs only on the processor", "solver.method to auto"},
    {Feature::Gpu, [](const Rules& r) { return r.method != Method::Precise; },
        "the precise solver runs only on the processor", "solver.method to auto"},
    {Feature::Gpu, [](const Rules& r) { return r.collisions == Collisions::Pass; },
        "particles collide only on the processor", "gravity.collisions to pass"},

    {Feature::FoodWeb, [](const Rules& r) { return unmetNeed(Feature::LifeCycle, r) == nullptr; },
        "it needs the life cycle, which cannot work in this world yet", "what the life cycle needs"},
    {Feature::Rivalry, hasLife, kNoLife, "life_cycle.enabled to true"},
    {Feature::Rivalry, [](const Rules& r) { return !hasFoodWeb(r); },
        "in a food web, bodies just make way for each other", "life_cycle.sight and life_cycle.bite to 0"},
    {Feature::WebSettings, hasFoodWeb, "the food web is off", "life_cycle.enabled to true, and life_cycle.sight or life_cycle.bite above 0"},
    {Feature::HunterShare, [](const Rules& r) { return hasLife(r) && r.lifeCycle.bite > 0.0; },
        "no creature hunts", "life_cycle.enabled to true, and life_cycle.bite above 0"},
    {Feature::LifeSettings, hasLife, kNoLife, "life_cycle.enabled to true"},
    {Feature::Decay, hasHalfLives, kNoHalfLife, "a type's half_life", drawHalfLives},
    {Feature::HalfLives, hasHalfLives, kNoHalfLife, "a type's half_life", drawHalfLives},
    {Feature::HalfLives, [](const Rules& r) { return r.decay; }, "decay is off", "decay.enabled to true",
        [](Rules& r) { r.decay = true; return "decay"sv; }},
    {Feature::PopulationCap, canGrow, "no decay or reaction makes more particles than it takes", "two products or more"},
    {Feature::PairForces, hasPairLaw, kNoPairLaw, "interaction.law"},
    {Feature::Asymmetry, hasPairLaw, kNoPairLaw, "interaction.law"},
    {Feature::Asymmetry, [](const Rules& r) { return !hasSymmetricTable(r) || r.lifeCycle.enabled; },
        "each cell of the matrix acts as its mirror image does, so no type chases another", "a cell apart from its mirror image"},
    {Feature::DriftPeriod, hasPairLaw, kNoPairLaw, "interaction.law"},
    {Feature::DriftPeriod, [](const Rules& r) { return r.drift > 0.0; }, "the drift is 0", "interaction.drift above 0"},
    {Feature::Reach, [](const Rules& r) { return r.law == Law::Lattice; },
        "only the lattice law has a reach", "interaction.law to lattice"},
    {Feature::Repulsion, [](const Rules& r) { return r.law == Law::Tent; },
        "only the tent law has a repulsion", "interaction.law to tent"},
    {Feature::Softening, [](const Rules& r) { return r.law == Law::Lattice || r.g != 0.0; },
        "only gravity and the lattice law are softened", "gravity.g, or interaction.law to lattice"},
    {Feature::Tolerance, [](const Rules& r) { return planSolvers(r, spawnCount(r)).usesTree(); },
        "only the tree makes errors, and this world does not use it", "solver.method to tree"},
    {Feature::Heat, [](const Rules& r) { return r.drag > 0.0; },
        "heat comes from the medium, and its drag is 0", "world.drag above 0"},
    {Feature::Currents, [](const Rules& r) { return r.drag > 0.0 || hasLife(r); },
        "a current moves the medium, and its drag is 0", "world.drag above 0"},
    {Feature::Springs, hasLife, "a spring gives dust, which only the life cycle has", "life_cycle.enabled to true"},
});
// clang-format on

} // namespace

std::span<const FeatureInfo> features() {
    return kFeatures;
}

std::span<const Need> needs() {
    return kNeeds;
}

const Need* unmetNeed(Feature feature, const Rules& rules) {
    const auto* const found =
        std::ranges::find_if(kNeeds, [&](const Need& need) { return need.feature == feature && !need.isMet(rules); });
    return found == kNeeds.end() ? nullptr : found;
}

const Need* unmetNeed(std::string_view key, const Rules& rules) {
    // One choice among several leaves its control live, since the others can still be chosen.
    const auto* const found = std::ranges::find_if(kFeatures, [&](const FeatureInfo& info) {
        const bool hasKey = fmt::format(" {} ", info.keys).find(fmt::format(" {} ", key)) != std::string::npos;
        return info.keys.ends_with('.') ? key.starts_with(info.keys) : hasKey && !info.value.starts_with('"');
    });
    return found == kFeatures.end() ? nullptr : unmetNeed(found->feature, rules);
}

std::string explain(const Need& need) {
    const FeatureInfo& info = infoOf(need.feature);
    return info.isOn != nullptr ? fmt::format("{} cannot work here: {}.", info.name, need.reason)
                                : fmt::format("This does nothing here: {}.", need.reason);
}

std::string meetNeeds(Feature feature, Rules& rules) {
    Rules mended = rules;
    std::vector<std::string_view> gains;
    while (const Need* need = unmetNeed(feature, mended)) {
        if (need->mend == nullptr) {
            return {};
        }
        gains.push_back(need->mend(mended));
    }
    rules = std::move(mended);
    return listChoices(gains, "and");
}

} // namespace corpuscle
