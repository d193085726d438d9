#include "model/validation.hpp"
#include "platform/files.hpp"
#include "scenes/scene_keys.hpp"
#include "scenes/scene_text.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>
#include <corpuscle/scene_file.hpp>

#include <fmt/core.h>

// Written by hand, because toml++ sorts keys and prints 17 digits, and people read and edit these files.

namespace corpuscle {
namespace {

std::string tomlString(const std::string& text) {
    std::string escaped = "\"";
    for (const char letter : asUtf8(text)) {
        if (letter == '"' || letter == '\\') {
            escaped += {'\\', letter};
        } else if (letter == '\n') {
            escaped += "\\n";
        } else if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7f') {
            escaped += fmt::format("\\u{:04x}", static_cast<int>(letter));
        } else {
            escaped += letter;
        }
    }
    return escaped + '"';
}

template <class Entry>
std::string tomlList(std::size_t count, Entry entry) {
    std::string list = "[";
    for (std::size_t index = 0; index < count; ++index) {
        list += (index > 0 ? ", " : "") + entry(index);
    }
    return list + "]";
}

/// Unless `which` is All, it is left out if it says what its absence would.
template <class Owner>
std::string formatKey(const Parameter<Owner>& parameter, const Owner& owner, WrittenKeys which) {
    const double value = parameter.get(owner);
    const bool isImplied = which == WrittenKeys::Needed && !parameter.required && value == parameter.absent;
    return isImplied ? ""
                     : fmt::format("{} = {}\n", nameOf(parameter.key), formatValue(parameter.kind, parameter, value));
}

template <class Owner>
std::string formatKeys(const Owner& owner, std::string_view section, WrittenKeys which) {
    std::string text;
    for (const Parameter<Owner>& parameter : parameters<Owner>()) {
        text += sectionOf(parameter.key) == section ? formatKey(parameter, owner, which) : "";
    }
    return text;
}

template <class Owner>
std::string formatSection(const Owner& owner, std::string_view section, WrittenKeys which = WrittenKeys::All) {
    const std::string keys = formatKeys(owner, section, which);
    return keys.empty() ? "" : fmt::format("\n[{}]\n{}", section, keys);
}

std::string formatMatrix(const Matrix& matrix, const MatrixParameter& parameter) {
    const auto number = [&](double value) { return formatValue(ValueKind::Real, parameter, value); };
    if (std::ranges::all_of(matrix, [&](double value) { return value == matrix(0, 0); })) {
        return number(matrix(0, 0));
    }
    std::string text = "[\n";
    for (std::size_t row = 0; row < matrix.size(); ++row) {
        text += "  " + tomlList(matrix.size(), [&](std::size_t column) { return number(matrix(row, column)); }) + ",\n";
    }
    return text + "]";
}

std::string formatPairs(const Scene& scene) {
    std::string text;
    for (const MatrixParameter& parameter : matrixParameters()) {
        text += fmt::format("{} = {}\n", nameOf(parameter.key), formatMatrix(scene.rules.*parameter.member, parameter));
    }
    if (!scene.locked.empty()) {
        text += fmt::format("locked = {}\n", tomlList(scene.locked.size(), [&](std::size_t index) {
                                return fmt::format("[{}, {}]", scene.locked[index].row, scene.locked[index].column);
                            }));
    }
    return text;
}

std::string formatProducts(const Rules& rules, const std::vector<TypeIndex>& products) {
    return fmt::format("products = {}\n", tomlList(products.size(), [&](std::size_t index) {
                           return tomlString(rules.types[products[index]].name);
                       }));
}

std::string formatType(const Rules& rules, const ParticleType& type, WrittenKeys which) {
    const std::string text = fmt::format("\n[[types]]\nname = {}\ncolor = \"{}\"\n{}", tomlString(type.name),
                                         formatColor(type.color), formatKeys(type, "", which));
    return text + (type.products.empty() && which == WrittenKeys::Needed ? "" : formatProducts(rules, type.products)) +
           formatKeys(type.spawn, "", which);
}

std::string formatReaction(const Rules& rules, const Reaction& reaction, WrittenKeys which) {
    return fmt::format(
        "\n[[reactions]]\nfrom = {}\n{}{}{}", tomlString(rules.types[reaction.from].name),
        formatProducts(rules, reaction.products),
        reaction.neighbour ? fmt::format("near = {}\n", tomlString(rules.types[*reaction.neighbour].name)) : "",
        formatKeys(reaction, "", which));
}

std::string formatStroke(const Stroke& stroke, WrittenKeys which) {
    std::string text = "\n[[land]]\n";
    for (const Parameter<Stroke>& parameter : parameters<Stroke>()) {
        text += isKeyOf(stroke.kind, parameter) ? formatKey(parameter, stroke, which) : "";
    }
    const auto formatPoint = [&](std::size_t index) {
        return fmt::format("[{}, {}]", formatValue(ValueKind::Real, {}, stroke.points[index].x),
                           formatValue(ValueKind::Real, {}, stroke.points[index].y));
    };
    return text + fmt::format("points = {}\n", tomlList(stroke.points.size(), formatPoint));
}

} // namespace

std::string formatScene(const Scene& scene, WrittenKeys which) {
    validate(scene);
    std::string text = fmt::format("format = {}\n", kSceneFormat);
    if (!scene.name.empty()) {
        text += fmt::format("name = {}\n", tomlString(scene.name));
    }
    if (!scene.description.empty()) {
        text += fmt::format("description = {}\n", tomlString(scene.description));
    }
    text += fmt::format("seed = {}\n", scene.seed);
    std::string_view previous;
    for (const Parameter<Rules>& parameter : parameters<Rules>()) {
        if (const std::string_view section = sectionOf(parameter.key); section != previous) {
            text += formatSection(scene.rules, section) + (section == "interaction" ? formatPairs(scene) : "");
            previous = section;
        }
    }
    text +=
        formatSection(scene.rules.lifeCycle, "life_cycle", scene.rules.lifeCycle.enabled ? WrittenKeys::All : which);
    text += formatSection(scene.view, "view");
    for (const std::string_view section : {"units", "picture"}) {
        text += formatKeys(scene.view, section, which).empty() ? "" : formatSection(scene.view, section);
    }
    if (scene.recipe) {
        text += formatSection(*scene.recipe, "recipe");
    }
    for (const ParticleType& type : scene.rules.types) {
        text += formatType(scene.rules, type, which);
    }
    for (const Reaction& reaction : scene.rules.reactions) {
        text += formatReaction(scene.rules, reaction, which);
    }
    for (const Stroke& stroke : scene.rules.land.strokes()) {
        text += formatStroke(stroke, which);
    }
    if (text.size() > kMaxSceneBytes) {
        throw Error(
            fmt::format("the scene's names and description take it past the limit of {} MB", kMaxSceneBytes >> 20U));
    }
    return text;
}

void saveScene(const std::filesystem::path& path, const Scene& scene) {
    writeFileAtomically(path, formatScene(scene));
}

} // namespace corpuscle
