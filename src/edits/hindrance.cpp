#include "edits/hindrance.hpp"

#include "edits/scene_edits.hpp"
#include "model/obstacles.hpp"
#include "model/random.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"

namespace corpuscle {
namespace {

template <auto... Members>
bool isAnyOf(std::string_view key) {
    return ((parameterOf<Members>().key == key) || ...);
}

/// Each type turns into one other, so the count stays. A lone body, such as a sun, is left out if there are others.
std::string drawHalfLives(Scene& scene) {
    std::vector<ParticleType>& types = scene.rules.types;
    const bool hasCrowd = std::ranges::any_of(types, [](const ParticleType& type) { return type.spawn.count > 1; });
    std::vector<TypeIndex> chosen;
    for (std::size_t type = 0; type < types.size(); ++type) {
        if (types[type].spawn.count > 1 || !hasCrowd) {
            chosen.push_back(static_cast<TypeIndex>(type));
        }
    }
    Random random(scene.seed, 0, 0, Purpose::User);
    for (std::size_t place = 0; place < chosen.size(); ++place) {
        const double steps = random.uniform(1000.0, 5000.0);
        types[chosen[place]].halfLife = kPositive.clamp(toFourDigits(steps * scene.rules.dt));
        types[chosen[place]].products = {chosen[(place + 1) % chosen.size()]};
    }
    scene.rules.decay = true;
    return "Draw half-lives";
}

std::optional<Hindrance> hindranceToLife(const Rules& rules, std::string_view key) {
    if (isAnyOf<&LifeCycle::enabled>(key)) {
        const std::optional<Obstacle> obstacle = obstacleToLife(rules);
        return obstacle ? std::optional(Hindrance{obstacle->refusal(), bringToLife}) : std::nullopt;
    }
    return rules.lifeCycle.enabled ? std::nullopt : std::optional(Hindrance{"This acts once the life cycle is on."});
}

std::optional<Hindrance> hindranceToDecay(const Rules& rules, std::string_view key) {
    const bool isSwitch = isAnyOf<&Rules::decay>(key);
    if (!(isSwitch && rules.decay) &&
        std::ranges::none_of(rules.types, [](const auto& type) { return type.halfLife > 0.0; })) {
        return Hindrance{"No type of this world has a half-life, so none can decay.", drawHalfLives};
    }
    return isSwitch || rules.decay ? std::nullopt : std::optional(Hindrance{"This acts once Decay is on."});
}

} // namespace

std::optional<Hindrance> hindranceTo(const Rules& rules, std::string_view key) {
    if (std::ranges::count(parameters<LifeCycle>(), key, &ParameterInfo::key) > 0) {
        return hindranceToLife(rules, key);
    }
    if (isAnyOf<&Rules::decay, &Rules::halfLifeScale>(key) ||
        (isAnyOf<&Rules::maxParticles>(key) && rules.reactions.empty())) {
        return hindranceToDecay(rules, key);
    }
    const auto rows = std::to_array<std::pair<bool, const char*>>({
        {isAnyOf<&Rules::gain, &Rules::scale, &Rules::asymmetry>(key) && rules.law == Law::None,
         "This world has only gravity, and so no forces between types to change."},
        {isAnyOf<&Rules::reach>(key) && rules.law != Law::Lattice, "Only the lattice law has a reach."},
        {isAnyOf<&Rules::repulsion>(key) && rules.law != Law::Tent, "Only the tent law has this."},
        {isAnyOf<&Rules::softening>(key) && rules.law != Law::Lattice && rules.g == 0.0,
         "Only gravity and the lattice law are softened."},
        {isAnyOf<&Rules::tolerance>(key) && !hasUnlimitedRange(rules),
         "Only the tree makes errors, and it serves only gravity and unlimited reach."},
        {isAnyOf<&Rules::tolerance>(key) && rules.method == Method::Precise, "The precise solver allows no error."},
        {isAnyOf<&Rules::temperature>(key) && rules.drag == 0.0,
         "Heat comes from the medium, so this acts once Drag is above 0."},
        {isAnyOf<&Rules::driftSteps>(key) && rules.drift == 0.0, "This acts once Drift is above 0."},
    });
    const auto* found = std::ranges::find(rows, true, &std::pair<bool, const char*>::first);
    return found == rows.end() ? std::nullopt : std::optional(Hindrance{found->second});
}

} // namespace corpuscle
