#pragma once

#include "step/life/senses.hpp"

#include <string>

namespace corpuscle {

/// What a creature of a food web is, such as "large armoured hunter".
std::string kindOf(const Rules& rules, const Genome& genome);

/// What it is doing, such as "chasing".
std::string_view doingOf(const World& world, std::span<const CreatureBody> bodies, Membership place, const Outlook& outlook);

/// A sentence, such as "It was eaten."
std::string_view describe(Fate fate);

} // namespace corpuscle
