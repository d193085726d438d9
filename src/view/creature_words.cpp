#include "view/creature_words.hpp"

#include "step/life/feeding.hpp"
#include "step/life/life_cycle.hpp"

#include <algorithm>

namespace corpuscle {

std::string_view doingOf(const World& world, std::span<const CreatureBody> bodies, Membership place,
                         const Outlook& outlook) {
    constexpr double kFelt = 0.15; // A weaker wish hardly turns it.
    const Individual& one = world.ecosystem.living[place];
    const Genome& genome = one.genome;
    const auto size = static_cast<double>(bodies[place].size);
    const bool hunts = isHunter(world.rules, genome);
    const double strongest = std::max({outlook.forFood.length(), outlook.fromHunters.length(), outlook.forKin.length(),
                                       outlook.fromWalls.length(), kFelt});
    const auto leads = [&](Vec3 part) { return part.length() == strongest; };
    const auto doings = std::to_array<std::pair<bool, std::string_view>>({
        {wasBitten(world, one, kRoundsInJaws), "being eaten"},
        {isEating(world, one), "eating"},
        {leads(outlook.fromHunters), genome.fear > 0.0 ? "fleeing" : "drawn to a hunter"},
        {size < kStarvingShare * fullSize(world.rules, genome), "starving"},
        {size > 0.93 * static_cast<double>(dividingSize(world, one)), "about to divide"},
        {leads(outlook.fromWalls), "turning from a wall"},
        {leads(outlook.forFood) && genome.food < 0.0, "shying from its food"},
        {leads(outlook.forFood), hunts ? "chasing" : "making for food"},
        {leads(outlook.forKin), genome.kin > 0.0 ? "joining its family" : "leaving its family"},
        {true, hunts ? "prowling" : "grazing"},
    });
    return std::ranges::find(doings, true, &std::pair<bool, std::string_view>::first)->second;
}

} // namespace corpuscle
