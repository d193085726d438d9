#pragma once

#include <corpuscle/world.hpp>

#include <string_view>
#include <vector>

namespace corpuscle {

/// The names of the worlds to be timed: the even ones, and then the recipes.
std::vector<std::string_view> benchWorldNames();

/// A recipe's world has been stepped until it has clumped. Throws Error on an unknown name or an invalid count.
World makeBenchWorld(std::string_view name, std::size_t particles);

} // namespace corpuscle
