#include "edits/guests.hpp"

#include "model/particle_columns.hpp"
#include "model/type_table.hpp"

#include <algorithm>
#include <utility>

namespace corpuscle {

TypeSet guestTypes(const Rules& rules) {
    TypeSet guests;
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        guests[type] = rules.types[type].spawn.count == 0;
    }
    const auto follow = [&](std::size_t from, const std::vector<TypeIndex>& products) {
        for (const TypeIndex product : products) {
            guests[product] = guests[product] && guests[from];
        }
    };
    for (TypeSet before; std::exchange(before, guests) != guests;) {
        for (std::size_t type = 0; type < rules.types.size(); ++type) {
            follow(type, rules.types[type].products);
        }
        for (const Reaction& reaction : rules.reactions) {
            follow(reaction.from, reaction.products);
        }
    }
    return guests;
}

World guestsOf(const World& world) {
    const TypeSet types = guestTypes(world.rules);
    const Particles& all = world.particles;
    std::vector<bool> isNative(world.ecosystem.living.size()); // A native may have grown some of the guests' types.
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all.membership(i) < kDust && !types[all.type[i]]) {
            isNative[all.membership(i)] = true;
        }
    }

    World guests{.rules = world.rules};
    std::vector<Membership> places(isNative.size(), kDust);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Membership owner = all.membership(i);
        if (!types[all.type[i]] || owner == kDust || (owner != kFree && isNative[owner])) {
            continue;
        }
        guests.particles.add(all.at(i));
        if (owner == kFree) {
            continue;
        }
        if (places[owner] == kDust) {
            places[owner] = static_cast<Membership>(guests.ecosystem.living.size());
            const CreatureId id = guests.ecosystem.nextId++;
            guests.ecosystem.living.push_back({.id = id,
                                               .founder = id,
                                               .family = id,
                                               .genome = world.ecosystem.living[owner].genome,
                                               .situation = {.heading = world.ecosystem.living[owner].situation.heading,
                                                             .pitch = world.ecosystem.living[owner].situation.pitch}});
        }
        guests.particles.creature.resize(guests.particles.size(), kFree);
        guests.particles.creature.back() = places[owner];
    }
    return guests;
}

World respawnedWithGuests(const World& world, std::uint64_t seed) {
    World fresh = spawnWorld(world.rules, seed);
    World guests = guestsOf(world);
    const std::size_t first = fresh.particles.size();
    const std::size_t count = std::min(guests.particles.size(), kMaxParticles - first);
    appendRows(guests.particles, fresh.particles, 0, count);
    for (ParticleId& id : std::span(fresh.particles.id).subspan(first)) {
        id = fresh.nextId++;
    }
    fresh.ecosystem = std::move(guests.ecosystem);
    return fresh;
}

void takeBackGuestsShare(Rules& rules, const Rules& before) {
    if (spawnCount(before) < kMaxTypes) { // So few leave some of the world's own types with none.
        return;
    }
    const TypeSet guests = guestTypes(before);
    std::size_t share = 0;
    std::size_t largest = 0;
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        share += guests[type] ? std::exchange(rules.types[type].spawn.count, 0) : 0;
        const bool isLarger = guests[largest] || rules.types[type].spawn.count > rules.types[largest].spawn.count;
        largest = isLarger && !guests[type] ? type : largest;
    }
    rules.types[largest].spawn.count += share;
}

} // namespace corpuscle
