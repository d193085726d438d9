#pragma once

#include "formats/import/row_reader.hpp"

#include <corpuscle/rules.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace corpuscle {

/// What a table calls a type: its name, or its index from 0.
struct TypeLabel {
    std::string text;
    CellPlace place; ///< Where it first stands.
};

/// The label as an index, if it is a whole number such as "2" or "2.0".
std::optional<std::uint64_t> labelIndex(std::string_view text);

/// The type with this name. Letter case and outer spaces count only where they tell two types apart.
std::optional<TypeIndex> findTypeNamed(const Rules& rules, std::string_view name);

/// The type for each label. Throws Error on a label that is no type, or that could be two.
std::vector<TypeIndex> resolveLabels(const Rules& rules, std::span<const TypeLabel> labels);

} // namespace corpuscle
