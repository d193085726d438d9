#pragma once

#include "history/words.hpp"
#include "step/life/senses.hpp"

#include <string>

namespace corpuscle {

/// What a creature of a food web is doing, such as "chasing".
std::string_view doingOf(const World& world, std::span<const CreatureBody> bodies, Membership place,
                         const Outlook& outlook);

} // namespace corpuscle
