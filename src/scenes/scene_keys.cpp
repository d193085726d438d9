#include "scenes/scene_keys.hpp"

#include "model/needs.hpp"
#include "model/validation.hpp"
#include "scenes/scene_text.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

constexpr std::string_view kRequired = "required";

template <class Owner>
void addParameterKeys(std::vector<SceneKey>& keys, std::string_view list = kTypesSection) {
    for (const Parameter<Owner>& parameter : parameters<Owner>()) {
        const std::string_view section = sectionOf(parameter.key);
        const std::string fallback = std::is_same_v<Owner, Recipe>
                                         ? "the recipe's own"
                                         : "`" + formatValue(parameter.kind, parameter, parameter.absent) + "`";
        keys.push_back({section.empty() ? list : section, nameOf(parameter.key),
                        describeValues(parameter.kind, parameter),
                        parameter.required ? std::string(kRequired) : fallback, parameter.unit.name, parameter.help});
    }
}

SceneKey matrixKey(const MatrixParameter& matrix) {
    std::vector<std::string_view> laws;
    const auto names = parameterOf<&Rules::law>().choices;
    for (std::size_t law = 0; law < names.size(); ++law) {
        if (matrix.isRequiredBy(static_cast<Law>(law))) {
            laws.push_back(names[law]);
        }
    }
    return {sectionOf(matrix.key),
            nameOf(matrix.key),
            "a matrix, each entry " + describeLimits(matrix.limits),
            fmt::format("{} under {}, else `{}`", kRequired, listChoices(laws),
                        formatValue(ValueKind::Real, matrix, matrix.initial)),
            matrix.unit.name,
            matrix.help};
}

std::vector<SceneKey> listSceneKeys() {
    const std::string required(kRequired);
    std::vector<SceneKey> keys{
        {"", "format", std::to_string(kSceneFormat), required, "", "The version of this format."},
        {"", "name", "text", "empty", "", "The world's title."},
        {"", "description", "text", "empty", "", "What there is to see."},
        {"", "seed", "a whole number from 0 to 2^63 - 1", "`0`", "", "Decides the spawned particles and the decays."}};
    addParameterKeys<Rules>(keys);
    const auto last = std::ranges::find(keys.rbegin(), keys.rend(), "interaction", &SceneKey::section);
    auto place = last.base();
    for (const MatrixParameter& matrix : matrixParameters()) {
        place = keys.insert(place, matrixKey(matrix)) + 1;
    }
    keys.insert(place, {"interaction", "locked", "a list of [row, column], from 0", "`[]`", "",
                        "The cells of the matrices that New rules keeps."});
    addParameterKeys<LifeCycle>(keys);
    addParameterKeys<View>(keys);
    addParameterKeys<Recipe>(keys);
    keys.push_back({kTypesSection, "name", "text", required, "", "What the type is called. No two are the same."});
    keys.push_back({kTypesSection, "color", describeValues(ValueKind::Color, {}), "from the palette", "",
                    "The type's colour, in sRGB."});
    addParameterKeys<ParticleType>(keys);
    const std::string products = fmt::format("a list of up to {} type names", kMaxProducts);
    keys.push_back({kTypesSection, "products", products, "`[]`", "", "What a particle decays into."});
    addParameterKeys<Spawn>(keys);

    keys.push_back({kReactionsSection, "from", "a type's name", required, "", "The type that reacts."});
    keys.push_back({kReactionsSection, "products", products, "`[]`", "",
                    "What takes its place. None is death, and two is birth."});
    keys.push_back({kReactionsSection, "near", "a type's name", "all types", "",
                    "The type that is counted. A particle never counts itself."});
    addParameterKeys<Reaction>(keys, kReactionsSection);

    keys.push_back({kLandSection, "points", fmt::format("a list of 1 to {} of [x, y]", kMaxStrokePoints), required,
                    "length", "The stroke's middle line. One point makes a disc."});
    addParameterKeys<Stroke>(keys, kLandSection);
    return keys;
}

std::string sectionTitle(std::string_view section) {
    if (section.empty()) {
        return "Top of the file";
    }
    return isListSection(section) ? fmt::format("`[[{}]]`", section) : fmt::format("`[{}]`", section);
}

} // namespace

const std::vector<SceneKey>& sceneKeys() {
    static const std::vector<SceneKey> keys = listSceneKeys();
    return keys;
}

std::string sceneKeyTables() {
    std::string text;
    const SceneKey* previous = nullptr;
    for (const SceneKey& key : sceneKeys()) {
        if (previous == nullptr || previous->section != key.section) {
            text += fmt::format("{}### {}\n\n| Key | Takes | Default | Unit | Meaning |\n|---|---|---|---|---|\n",
                                previous == nullptr ? "" : "\n", sectionTitle(key.section));
        }
        text += fmt::format("| `{}` | {} | {} | {} | {} |\n", key.name, key.takes, key.fallback, key.unit, key.help);
        previous = &key;
    }
    text += "\n### What goes with what\n\n| Feature | Is | When | Set |\n|---|---|---|---|\n";
    for (const Need& need : needs()) {
        const FeatureInfo& info = infoOf(need.feature);
        text += fmt::format("| {} | {} | {} | {} |\n", info.name, info.isOn != nullptr ? "Refused" : "Idle",
                            need.reason, need.remedy);
    }
    return text;
}

std::string_view sectionOf(std::string_view key) {
    const std::size_t dot = key.find('.');
    return key.substr(0, dot == std::string_view::npos ? 0 : dot);
}

std::string_view nameOf(std::string_view key) {
    return key.substr(key.rfind('.') + 1);
}

std::optional<double> findChoice(const ParameterInfo& info, std::string_view text) {
    const auto found = std::ranges::find(info.choices, lowercase(trimmed(text)), lowercase);
    return found == info.choices.end() ? std::nullopt
                                       : std::optional(static_cast<double>(found - info.choices.begin()));
}

std::string formatValue(ValueKind kind, const ParameterInfo& info, double value) {
    switch (kind) {
    case ValueKind::Flag:
        return value != 0.0 ? "true" : "false";
    case ValueKind::Choice:
        return fmt::format("\"{}\"", info.choices[static_cast<std::size_t>(value)]);
    case ValueKind::Color:
        return fmt::format("\"{}\"", formatColor(colorFromHex(static_cast<std::uint32_t>(value))));
    case ValueKind::Whole:
        return fmt::format("{:.0f}", value);
    case ValueKind::Real:
        break;
    }
    const std::string digits = fmt::format("{}", value);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

std::string describeValues(ValueKind kind, const ParameterInfo& info) {
    switch (kind) {
    case ValueKind::Flag:
        return "true or false";
    case ValueKind::Choice:
        return listChoices(info.choices);
    case ValueKind::Color:
        return "a colour such as \"#ffb84d\"";
    case ValueKind::Whole:
        return "a whole number " + describeLimits(info.limits);
    case ValueKind::Real:
        break;
    }
    const bool hasTop = info.limits.max < kLargestNumber;
    if (!hasTop && info.limits.min == -kLargestNumber) {
        return "a number";
    }
    return (hasTop || info.limits.min == kSmallestPositive ? "a number " : "a number of ") +
           describeLimits(info.limits);
}

} // namespace corpuscle
