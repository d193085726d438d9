#include "formats/import/orbit_fit.hpp"

#include "analysis/framing.hpp"
#include "analysis/orbits.hpp"
#include "formats/import/solver_fit.hpp"
#include "formats/import/unit_systems.hpp"
#include "model/palette.hpp"
#include "model/type_table.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

namespace corpuscle {
namespace {

/// More bodies are drawn smaller.
constexpr std::size_t kCrowd = 500;
/// The steps in which the usual orbit, and the shortest, go round once at least.
constexpr double kStepsPerUsualOrbit = 600.0;
constexpr double kStepsPerShortOrbit = 40.0;

/// What a row's type is to be called.
std::string nameOfRow(const ParticleTable& table, std::size_t row) {
    const bool prefersType = table.has(kType) && table.particles.size() > kMaxTypes;
    if (row < table.names.size() && !trimmed(table.names[row]).empty() && !prefersType) {
        return table.names[row];
    }
    if (table.has(kType)) {
        return table.labels[table.particles.type[row]].text;
    }
    return table.particles.size() <= kMaxTypes ? fmt::format("body {}", table.particles.id[row]) : "bodies";
}

/// Makes a type of each name. If there are too many, the lightest bodies share one.
void makeTypes(ParticleTable& table, Rules& rules) {
    Particles& particles = table.particles;
    std::vector<std::uint32_t> rows(particles.size());
    std::iota(rows.begin(), rows.end(), 0U);
    if (rows.size() > kMaxTypes) {
        std::ranges::stable_sort(rows, std::greater(), [&](std::uint32_t row) { return particles.mass[row]; });
    }
    while (!rules.types.empty()) {
        removeType(rules, 0);
    }
    bool overflows = false;
    for (const std::uint32_t row : rows) {
        const std::string name = nameOfRow(table, row);
        auto type =
            static_cast<std::size_t>(std::ranges::find(rules.types, name, &ParticleType::name) - rules.types.begin());
        if (type == kMaxTypes) {
            overflows = true;
            --type;
        } else if (type == rules.types.size()) {
            addType(rules, {.name = name, .color = nextDefaultType(rules).color, .mass = 0.0});
        }
        particles.type[row] = static_cast<TypeIndex>(type);
    }
    if (overflows && std::ranges::count(rules.types, "others", &ParticleType::name) == 0) {
        rules.types.back().name = "others";
    }
}

/// A lone body starts again where the table has it, and a crowd as a disc.
void describeStart(const Particles& particles, const SystemScales& scales, Rules& rules) {
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const auto [position, velocity, mass] = bodyAt(particles, i);
        ParticleType& type = rules.types[particles.type[i]];
        const std::size_t count = type.spawn.count + 1;
        type.mass = kNotNegative.clamp(type.mass + (mass - type.mass) / static_cast<double>(count));
        const auto held = [](double value) { return kAnyNumber.clamp(value); };
        type.spawn =
            count == 1
                ? Spawn{1, Pattern::Point, held(position.x), held(position.y), 0.0, held(velocity.x), held(velocity.y)}
                : Spawn{.count = count, .pattern = Pattern::Disc, .radius = held(scales.radius), .spin = 1.0};
        type.spawn.z = count == 1 ? held(position.z) : 0.0;
        type.spawn.vz = count == 1 ? held(velocity.z) : 0.0;
    }
}

void fitScales(const Particles& particles, const SystemScales& scales, Scene& scene) {
    Rules& rules = scene.rules;
    const auto rounded = [](double value) { return kPositive.clamp(toFourDigits(value)); };
    const double radius = scales.radius > 0.0 ? scales.radius : std::max(1.0, scales.centre.length());
    const double step = std::min(scales.usualPeriod / kStepsPerUsualOrbit, scales.shortPeriod / kStepsPerShortOrbit);
    if (step > 0.0 && rules.g != 0.0) {
        rules.dt = rounded(step / std::sqrt(std::abs(rules.g)));
    }
    rules.width = rules.height = rounded(2.4 * (radius + scales.centre.length()));
    rules.depth = particles.z.empty() ? 0.0 : rules.width;
    // The heaviest disc is then to a close orbit as the Sun is to the Earth's.
    const double disc = (scales.closeOrbit > 0.0 ? scales.closeOrbit : radius) / 215.0;
    rules.density = rounded(std::max(std::ranges::max(particles.mass), 1e-30F) / (std::numbers::pi * disc * disc));
    rules.maxParticles = kMaxParticles;
    const Vec2 centre = attitudeOf(scene.view, rules).flat(scales.centre);
    scene.view.x = kAnyNumber.clamp(toFourDigits(centre.x));
    scene.view.y = kAnyNumber.clamp(toFourDigits(centre.y));
    scene.view.span = rounded(2.4 * radius);
    scene.view.follow =
        scales.drift.length() * rules.dt * 60.0 * scene.view.stepsPerSecond > radius; // Gone in a minute.
    scene.view.markerSize *= particles.size() > kCrowd ? 0.3 : 1.0;
}

/// Where others have a mass, a body without one is a test particle.
void fillInMasses(ParticleTable& table) {
    const bool anyHasMass = std::ranges::max(table.particles.mass) >= 0.0F;
    for (float& mass : table.particles.mass) {
        mass = mass < 0.0F ? static_cast<float>(!anyHasMass) : mass;
    }
    if (!anyHasMass) {
        table.notes.emplace_back("the table has no masses, so each is 1");
    }
}

constexpr double kUnsetG = -0x1.23456p-3;

/// What the settings ask for. If they leave g and the solver alone, those are kUnsetG and Auto.
Rules askedRules(Scene scene, Settings settings) {
    scene.rules.g = kUnsetG;
    scene.rules.method = Method::Auto;
    return withSettings(scene, settings).rules;
}

} // namespace

WorldFile openAsOrbits(ParticleTable table, Settings settings) {
    Particles& particles = table.particles;
    if (particles.empty()) {
        throw Error(fmt::format("{}: the table has no bodies to fit a world to", table.source));
    }
    fillInMasses(table);
    Scene scene = makeScene(usualRecipe(RecipeKind::Orbits), 1);
    scene.name = "orbits of " + std::filesystem::path(table.source).stem().string();
    Rules& rules = scene.rules;
    makeTypes(table, rules);

    const Rules asked = askedRules(scene, settings);
    const bool isGGiven = asked.g != kUnsetG;
    const ChosenUnits units = settleUnits(table, isGGiven);
    rules.g = isGGiven ? asked.g : kAnyNumber.clamp(units.g);
    table.notes.insert(table.notes.begin(), units.reason);
    if (isGGiven) {
        table.notes.front() += fmt::format(", but G is {:.6g} as you set it", rules.g);
    } else if (rules.g != 1.0) {
        table.notes.front() += fmt::format(" (G = {:.6g})", rules.g);
    }
    if (units.metres > 0.0 && std::abs(rules.g - units.g) <= 0.01 * units.g) {
        const double cube = units.metres * units.metres * units.metres;
        scene.view.metres = kNotNegative.clamp(units.metres);
        scene.view.kilograms = kNotNegative.clamp(units.kilograms);
        scene.view.seconds = kNotNegative.clamp(std::sqrt(units.g * cube / (kNewtonsConstant * units.kilograms)));
    }
    const SystemScales scales = scalesOf(particles);
    fitScales(particles, scales, scene);
    if (asked.method != Method::Precise) {
        fitSolver(table, scene);
    }
    describeStart(particles, scales, rules);

    World world{.rules = rules, .particles = std::move(particles), .seed = scene.seed};
    world.names = ownNames(table.names, world);
    world.nextId = std::ranges::max(world.particles.id) + 1;
    const std::string note = fmt::format("{}", fmt::join(table.notes, "; "));
    WorldFile document = changedBy(settings, {originOf(scene), scene.view, std::move(world), 0, {note}});
    if (table.needsPrecision && document.world.rules.method != Method::Precise) {
        throw Error(*table.needsPrecision);
    }
    fitColumns(document.world.rules, document.world.particles);
    return document;
}

WorldFile openAsOrbits(std::string_view text, std::string_view source, Settings settings) {
    return openAsOrbits(readParticleTable(text, source), settings);
}

} // namespace corpuscle
