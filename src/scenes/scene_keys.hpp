#pragma once

#include "model/parameters.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace corpuscle {

// The sections that are lists, with one table for each type, reaction or stroke.
inline constexpr std::string_view kTypesSection = "types";
inline constexpr std::string_view kReactionsSection = "reactions";
inline constexpr std::string_view kLandSection = "land";

inline bool isListSection(std::string_view section) {
    return section == kTypesSection || section == kReactionsSection || section == kLandSection;
}

/// What one table of such a section is called.
inline std::string_view entryOf(std::string_view section) {
    return section == kLandSection ? "stroke" : section.substr(0, section.size() - 1);
}

/// A key of the scene file, as the docs list it.
struct SceneKey {
    std::string_view section; ///< Empty at the top of the file.
    std::string_view name;
    std::string takes;
    std::string fallback; ///< What leaving it out means.
    std::string_view unit;
    std::string_view help;
};

/// Every key, section by section.
const std::vector<SceneKey>& sceneKeys();

/// The keys as Markdown, with a table for each section, and one of what each feature needs.
std::string sceneKeyTables();

/// "world" of "world.drag", and nothing of "mass".
std::string_view sectionOf(std::string_view key);

/// "drag" of "world.drag".
std::string_view nameOf(std::string_view key);

/// The place of a text among a parameter's choices, in any letter case and with any space around it.
std::optional<double> findChoice(const ParameterInfo& info, std::string_view text);

/// A parameter's value as a scene file spells it.
std::string formatValue(ValueKind kind, const ParameterInfo& info, double value);

/// What a parameter takes, to follow "must be": "a number above 0", or "true or false".
std::string describeValues(ValueKind kind, const ParameterInfo& info);

} // namespace corpuscle
