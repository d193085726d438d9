#pragma once

#include <corpuscle/world.hpp>

#include <string>

// A history in plain words.

namespace corpuscle {

/// What a creature of a food web is, such as "large armoured hunter".
std::string kindOf(const Rules& rules, const Genome& genome, bool hunts);

/// "was eaten", and the like.
std::string_view describe(Fate fate);

/// The time that so many steps take at a pace, as "1:05" or "1:02:05".
std::string clockTime(std::uint64_t steps, double stepsPerSecond);

/// The same in words, as "12 minutes".
std::string roughTime(std::uint64_t steps, double stepsPerSecond);

/// How the first differs from the second, such as "is a third larger and flees".
std::string differences(const Rules& rules, const Species& species, const Species& ancestor);

/// The sentences of a species' page: what it is, how it fared, where it comes from, what it eats and what it replaced.
std::vector<std::string> portrayal(const World& world, const Species& species, double stepsPerSecond);

/// One line about all that was noticed after a step. Empty if there was no event.
std::string summarySince(const World& world, std::uint64_t step, double stepsPerSecond);

} // namespace corpuscle
