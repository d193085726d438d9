#include "edits/live_world.hpp"

#include "edits/guests.hpp"
#include "edits/rule_change.hpp"
#include "edits/stamp.hpp"
#include "history/annals.hpp"
#include "history/chronicler.hpp"
#include "model/bodies.hpp"
#include "model/parameters.hpp"
#include "model/particle_columns.hpp"
#include "model/rounding.hpp"
#include "model/validation.hpp"
#include "step/boundary.hpp"
#include "step/patterns.hpp"
#include "step/spawn.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

namespace corpuscle {
namespace {

TypeIndex chooseType(const World& world, std::optional<TypeIndex> type, Random& random) {
    const std::size_t types = world.rules.types.size();
    return static_cast<TypeIndex>(type ? std::min<std::size_t>(*type, types - 1) : random.below(types));
}

/// Whether an edit leaves the particles as they are. A Replace brings its own past, and a hand tells of itself.
template <class Change>
constexpr bool kLeavesParticles =
    std::is_same_v<Change, SetRules> || std::is_same_v<Change, Replace> || std::is_same_v<Change, SetCurrent> ||
    std::is_same_v<Change, Grab> || std::is_same_v<Change, Carry> || std::is_same_v<Change, Release> ||
    std::is_same_v<Change, Rename>;

} // namespace

LiveWorld::LiveWorld(const State& state, int threads)
    : origin_(state.origin), stepper_(state.world, threads), hand_(state.hand), epoch_(state.epoch),
      journey_(state.journey) {
    recogniseStart();
}

void LiveWorld::recogniseStart() {
    if (journey_.start() == nullptr && isAsSpawned(outline(), origin_.seed)) {
        journey_ = Journey(origin_.sceneWith(outline().rules));
    }
}

void LiveWorld::step() {
    const bool usesDevice = stepper_.usesDevice();
    stepper_.step({hand_.disc, hand_.current, hand_.speed});
    if (usesDevice) {
        journey_ = {};
    }
    holdWith({});
}

void LiveWorld::holdWith(Vec2 velocity) {
    if (!hand_.held.empty()) {
        carryHeld(hand_, velocity, stepper_.change());
    }
}

void LiveWorld::apply(const Edit& edit) {
    land_ = Landscape(outline().rules);
    std::visit(
        [this]<class Change>(const Change& change) {
            this->perform(change);
            if constexpr (!std::is_same_v<Change, SetCurrent> && !std::is_same_v<Change, Release>) {
                fitDepth(outline().rules, stepper_.change().particles);
            }
            if (!kLeavesParticles<Change> || !hand_.isIdle()) {
                noteEdit(stepper_.outline());
            }
        },
        edit);
    if (!replacesWorld(edit)) {
        journey_.add({outline().step, edit});
    }
}

void LiveWorld::restore(const State& state) {
    origin_ = state.origin;
    stepper_.replace(state.world);
    hand_ = state.hand;
    epoch_ = state.epoch;
    journey_ = state.journey;
    recogniseStart();
}

void LiveWorld::perform(const SetRules& edit) {
    validate(edit.origin.sceneWith(edit.rules));
    changeRules(stepper_.change(), edit);
    origin_ = edit.origin;
}

void LiveWorld::perform(const Restart& edit) {
    validate(edit.origin.sceneWith(edit.rules));
    stepper_.change() = spawnWorld(edit.rules, edit.origin.seed);
    origin_ = edit.origin;
    journey_ = Journey(origin_.sceneWith(edit.rules));
    hand_ = {};
    epoch_ = edit.epoch;
}

void LiveWorld::perform(const Respawn& edit) {
    stepper_.change() = respawnedWithGuests(world(), origin_.seed);
    journey_ = {};
    recogniseStart();
    hand_ = {};
    epoch_ = edit.epoch;
}

void LiveWorld::perform(const Replace& edit) {
    validate(edit.state->world);
    restore(*edit.state);
    hand_ = {};
}

void LiveWorld::perform(const Paint& edit) {
    World& world = stepper_.change();
    const std::size_t first = world.particles.size();
    if (edit.count > kMaxParticles - first) {
        throw Error(fmt::format("the limit is {} particles", kMaxParticles));
    }
    for (std::size_t made = 0; made < edit.count; ++made) {
        Random random(world.seed, world.step, world.nextId, Purpose::User);
        const Vec2 offset = inDisc(random, edit.disc.radius);
        const Particle model = spawnParticle(world, chooseType(world, edit.type, random), world.nextId++);
        const double half = std::sqrt(std::max(0.0, edit.disc.radius * edit.disc.radius - dot(offset, offset)));
        const double height = inSpace(world.rules) ? random.uniform(-half, half) : 0.0; // They fill a ball.
        const Attitude& attitude = edit.disc.attitude;
        world.particles.add(particleOf(
            {attitude.pointAt(edit.disc.centre + offset, height), attitude.pointAt(edit.velocity), model.mass},
            model.id, model.type));
    }
    applyBoundary(world, world.particles, first, world.particles.size());
}

void LiveWorld::perform(const Launch& edit) {
    if (!kPositive.contains(edit.mass)) {
        throw Error("the mass " + describeRefusal(edit.mass, kPositive));
    }
    perform(Paint{{edit.at}, edit.type, 1, edit.velocity});
    World& world = stepper_.change();
    const ParticleId id = world.nextId - 1;
    perform(Adjust{id, &ExactValues::mass, edit.mass});
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::count(*world.names, name, &BodyNames::value_type::second) > 0 ||
               std::ranges::count(world.rules.types, name, &ParticleType::name) > 0;
    };
    if (const std::string wanted = excerpt(asUtf8(edit.name)); !wanted.empty()) {
        std::string name = wanted;
        for (int number = 2; isTaken(name); ++number) {
            name = fmt::format("{} {}", wanted, number);
        }
        world.names.edit()[id] = name;
    }
}

void LiveWorld::perform(const Erase& edit) {
    World& world = stepper_.change();
    eraseWhere(world.particles, [&](std::size_t index) { return covers(edit.disc, world, index); });
}

void LiveWorld::perform(const Convert& edit) {
    World& world = stepper_.change();
    Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (!covers(edit.disc, world, i)) {
            continue;
        }
        Random random(world.seed, 0, particles.id[i], Purpose::User);
        if (const TypeIndex type = chooseType(world, edit.type, random); type != particles.type[i]) {
            particles.type[i] = type;
            particles.mass[i] = representableMass(world.rules.types[type].mass);
            applyBoundary(world, particles, i, i + 1);
        }
    }
}

void LiveWorld::perform(const SetCurrent& edit) {
    hand_ = {.disc = edit.disc, .current = edit.current, .speed = edit.speed};
}

void LiveWorld::perform(const Grab& edit) {
    const World& world = stepper_.change();
    hand_ = {.disc = edit.disc};
    const auto hold = [&](std::size_t index) {
        hand_.held.push_back({world.particles.id[index], offsetIn(edit.disc, world, index),
                              edit.disc.attitude.heightOf(placeInSpace(world.particles, index))});
    };
    if (edit.takesAll) {
        for (std::size_t i = 0; i < world.particles.size(); ++i) {
            if (covers(edit.disc, world, i)) {
                hold(i);
            }
        }
        std::ranges::sort(hand_.held, {}, &Hand::Held::id);
    } else if (const auto nearest = nearestParticle(world, edit.disc)) {
        hold(*nearest);
    }
}

void LiveWorld::perform(const Carry& edit) {
    hand_.disc.centre = edit.to;
    holdWith({});
}

void LiveWorld::perform(const Release& edit) {
    holdWith(edit.velocity);
    hand_ = {};
}

void LiveWorld::perform(const DealFate& edit) {
    dealFate(stepper_.change(), edit.creature, edit.fate);
    recordFamilies(stepper_.change());
}

void LiveWorld::perform(const Stamp& edit) {
    World& world = stepper_.change();
    stampInto(world, edit);
    if (world.rules.lifeCycle.enabled && findSpecies(world.history, world.ecosystem.living.back().family) == nullptr) {
        introduce(world, world.ecosystem.living.back().family, edit.specimen->origin.title());
    }
}

void LiveWorld::perform(const Rename& edit) {
    renameSpecies(stepper_.change().history, edit.family, edit.name);
}

void LiveWorld::perform(const Adjust& edit) {
    World& world = stepper_.change();
    const Range masses = world.rules.law == Law::None ? kNotNegative : kPositive;
    const bool isMass = edit.number == &ExactValues::mass;
    if (const Range limits = isMass ? masses : kAnyNumber; !limits.contains(edit.value)) {
        throw Error(fmt::format("{} {}", isMass ? "the mass" : "the value", describeRefusal(edit.value, limits)));
    }
    if (const auto index = indexOf(world.particles, edit.particle)) {
        ExactValues values = world.particles.valuesAt(*index);
        values.*edit.number = edit.value;
        const auto [z, vz] = world.particles.depthAt(*index);
        setBody(world.particles, *index, {{values.x, values.y, z}, {values.vx, values.vy, vz}, values.mass});
        applyBoundary(world, world.particles, *index, *index + 1);
    }
}

std::optional<Edit> Route::takeEditFor(const LiveWorld& live) {
    const std::uint64_t step = live.outline().step;
    if (edits_ && taken_ < edits_->size() && (*edits_)[taken_].step <= step) {
        return (*edits_)[taken_++].edit;
    }
    return step >= destination_ && !live.hand().isIdle() ? std::optional<Edit>(Release{}) : std::nullopt;
}

} // namespace corpuscle
