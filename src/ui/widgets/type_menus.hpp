#pragma once

#include <corpuscle/rules.hpp>

#include <optional>
#include <string_view>
#include <vector>

// The contents of menus that list a world's types. Each ends the menu that the caller began.

namespace corpuscle {

/// `none` is the label of a first item that stands for no one type, if there is to be one.
void finishTypeMenu(const Rules& rules, std::optional<TypeIndex>& chosen, std::string_view none = {});
void finishProductsMenu(const Rules& rules, std::vector<TypeIndex>& products);

} // namespace corpuscle
