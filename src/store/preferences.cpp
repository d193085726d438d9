#include "store/preferences.hpp"

#include "platform/files.hpp"
#include "scenes/scene_keys.hpp"
#include "store/toml_edit.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>
#include <toml++/toml.h>

#include <array>

namespace corpuscle {
namespace {

constexpr std::size_t kMostRecentFiles = 12;
constexpr std::size_t kMostPreferenceBytes = std::size_t{1} << 20U;
constexpr std::string_view kPaletteKey = "palette";
constexpr std::string_view kRecentKey = "recent_files";

constexpr auto kThemeNames = std::to_array<std::string_view>({"dark", "light"});
constexpr auto kEffectsNames = std::to_array<std::string_view>({"auto", "fast", "fine"});

/// Empty if the parameter cannot take the node's value.
std::optional<double> preferenceIn(const toml::node& node, const Parameter<Preferences>& parameter) {
    if (parameter.kind == ValueKind::Choice) {
        return findChoice(parameter, node.value_or(std::string_view()));
    }
    if (parameter.kind == ValueKind::Flag) {
        return node.is_boolean() ? std::optional(node.value_or(false) ? 1.0 : 0.0) : std::nullopt;
    }
    const auto number = node.value<double>();
    return number && parameter.limits.contains(*number) ? number : std::nullopt;
}

/// Empty if there is no file. Throws Error if it cannot be read.
std::string readSettings(const std::filesystem::path& file) {
    std::error_code error;
    return std::filesystem::exists(file, error) ? decodeText(readFile(file, kMostPreferenceBytes)) : "";
}

toml::table parseSettings(std::string_view text, const std::filesystem::path& file) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw Error(fmt::format("{}:{}: {}. No setting is read or saved until that is mended", file.string(),
                                error.source().begin.line, error.description()));
    }
}

} // namespace

template <>
std::span<const Parameter<Preferences>> parameters() {
    // clang-format off
    static const auto kTable = std::to_array<Parameter<Preferences>>({
        {field<&Preferences::theme>(), {.key = "theme", .label = "Theme", .choices = kThemeNames,
            .help = "Light on a dark ground, or ink on paper."}},
        {field<&Preferences::effects>(), {.key = "effects", .label = "Effects", .choices = kEffectsNames,
            .help = "Fine light needs a graphics card, fast light does not, and auto picks for this machine."}},
        {field<&Preferences::historyMegabytes>(), {.key = "history_megabytes", .label = "History (MB)",
            .limits = {1, 1 << 20}, .slider = {16, 16384}, .logarithmic = true,
            .help = "The memory that undo and the timeline share before they forget their oldest entries."}},
        {field<&Preferences::showsHints>(), {.key = "hints", .label = "Hints",
            .help = "Shows the captions that explain a living world."}},
        {field<&Preferences::device>(), {.key = "device", .label = "Device", .choices = kDeviceNames,
            .help = "What steps worlds on this machine: automatic gives the graphics card those that need it."}},
        {field<&Preferences::showsSeam>(), {.key = "wrapped_edge", .label = "Show a wrapped edge",
            .help = "Draws the line at which a wrapped world begins again."}},
    });
    // clang-format on
    return kTable;
}

void Preferences::noteRecent(const std::filesystem::path& file) {
    const std::filesystem::path whole = fullPath(file);
    std::erase(recentFiles, whole);
    recentFiles.insert(recentFiles.begin(), whole);
    recentFiles.resize(std::min(recentFiles.size(), kMostRecentFiles));
}

Preferences loadPreferences(const std::filesystem::path& file, std::vector<std::string>& complaints) {
    Preferences preferences;
    toml::table table;
    try {
        table = parseSettings(readSettings(file), file);
    } catch (const Error& error) {
        complaints.emplace_back(error.what());
    }

    for (const Parameter<Preferences>& parameter : parameters<Preferences>()) {
        const toml::node* node = table.get(parameter.key);
        if (node == nullptr) {
            continue;
        }
        if (const auto value = preferenceIn(*node, parameter)) {
            parameter.set(preferences, *value);
        } else {
            complaints.push_back(fmt::format("{}:{}: {} must be {}", file.string(), node->source().begin.line,
                                             parameter.key, describeValues(parameter.kind, parameter)));
        }
    }
    preferences.palette = table[kPaletteKey].value_or(preferences.palette);
    if (const toml::array* recent = table[kRecentKey].as_array()) {
        for (const toml::node& entry : *recent) {
            if (const auto path = entry.value<std::string>();
                path && preferences.recentFiles.size() < kMostRecentFiles) {
                preferences.recentFiles.emplace_back(*path);
            }
        }
    }
    return preferences;
}

void savePreferences(const std::filesystem::path& file, const Preferences& preferences) {
    std::string text = readSettings(file);
    const toml::table table = parseSettings(text, file);
    for (const Parameter<Preferences>& parameter : parameters<Preferences>()) {
        const auto value = static_cast<std::int64_t>(parameter.get(preferences));
        const toml::node* own = table.get(parameter.key);
        if (own != nullptr && preferenceIn(*own, parameter).value_or(parameter.get({})) == parameter.get(preferences)) {
            continue; // A slip of typing stays, for the user to mend.
        }
        if (parameter.kind == ValueKind::Choice) {
            setTomlValue(text, parameter.key, toml::value(std::string(parameter.choices[value])));
        } else if (parameter.kind == ValueKind::Flag) {
            setTomlValue(text, parameter.key, toml::value(value != 0));
        } else {
            setTomlValue(text, parameter.key, toml::value(value));
        }
    }
    if (const std::string palette = asUtf8(preferences.palette); table[kPaletteKey].value<std::string>() != palette) {
        setTomlValue(text, kPaletteKey, toml::value(palette));
    }
    toml::array recent;
    for (const std::filesystem::path& path : preferences.recentFiles) {
        if (asUtf8(path.string()) == path.string()) { // TOML can hold no other name.
            recent.push_back(path.string());
        }
    }
    if (const toml::array* own = table[kRecentKey].as_array(); own == nullptr || *own != recent) {
        setTomlValue(text, kRecentKey, recent);
    }
    parseSettings(text, file); // What could not be read again must not replace the file.
    makeFolder(file.parent_path());
    writeFileAtomically(file, text);
}

} // namespace corpuscle
