#include "model/palette.hpp"
#include "platform/files.hpp"
#include "scenes/scene_keys.hpp"
#include "scenes/scene_text.hpp"
#include "scenes/toml_source.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>
#include <corpuscle/scene_file.hpp>

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace corpuscle {
namespace {

std::optional<double> numberIn(const toml::node& node) {
    if (const auto* whole = node.as_integer()) {
        return static_cast<double>(whole->get());
    }
    return node.value_exact<double>();
}

/// The keys that a section takes. At the top of the file, these include the sections.
std::vector<std::string_view> keysOf(std::string_view section) {
    std::vector<std::string_view> names;
    for (const SceneKey& key : sceneKeys()) {
        if (key.section == section) {
            names.push_back(key.name);
        } else if (section.empty() && names.back() != key.section) {
            names.push_back(key.section);
        }
    }
    return names;
}

class SceneReader {
public:
    SceneReader(std::string_view text, std::string_view name, Settings settings) : source_(text, name) {
        for (const std::string& setting : settings) {
            source_.apply(setting);
        }
    }

    Scene readScene() const {
        checkFormat();
        checkKeys();
        Scene scene{.name = readText("name"), .description = readText("description"), .seed = readSeed()};
        readParameters(scene.rules);
        readParameters(scene.rules.lifeCycle);
        readTypes(scene.rules);
        readReactions(scene.rules);
        scene.rules.land = readLand();
        for (const MatrixParameter& parameter : matrixParameters()) {
            readMatrix(scene.rules, parameter);
        }
        scene.locked = readLocked(scene.rules.types.size());
        readParameters(scene.view);
        if (find("recipe") != nullptr) {
            scene.recipe = readRecipe();
        }
        if (const auto problem = findProblem(scene)) {
            source_.refuse(*problem);
        }
        return scene;
    }

    Recipe readRecipe() const {
        Recipe named;
        readParameters(named);
        Recipe recipe = usualRecipe(named.kind);
        readParameters(recipe);
        return recipe;
    }

    void checkKeys() const {
        checkKeysOf(source_.root(), "", "");
        for (const auto& [key, node] : source_.root()) {
            const std::string section(key.str());
            if (isListSection(section)) {
                checkListKeys(section, node);
            } else if (!keysOf(section).empty()) {
                if (!node.is_table()) {
                    source_.refuseValue(section, node, fmt::format("a table that begins with [{}]", section));
                }
                checkKeysOf(*node.as_table(), section, section + ".");
            }
        }
    }

private:
    const toml::node* find(std::string_view key) const { return source_.root().at_path(key).node(); }

    [[noreturn]] void refuseMissing(const std::string& key, std::string_view allowed) const {
        source_.refuse({key, fmt::format("is missing, and must be {}", allowed)});
    }

    void checkFormat() const {
        const toml::node* node = find("format");
        if (node == nullptr) {
            source_.refuse({"format", fmt::format("is missing: a scene begins with format = {}", kSceneFormat)});
        }
        const double format = numberIn(*node).value_or(0.0);
        if (format > kSceneFormat) {
            source_.refuse({"format", fmt::format("is {}, but this version reads format {}: the file needs a newer "
                                                  "Corpuscle",
                                                  format, kSceneFormat)});
        }
        if (format != kSceneFormat) {
            source_.refuseNumber("format", *node, std::to_string(kSceneFormat));
        }
    }

    void checkKeysOf(const toml::table& table, std::string_view section, const std::string& prefix) const {
        const std::vector<std::string_view> known = keysOf(section);
        for (const auto& [key, node] : table) {
            if (std::ranges::find(known, key.str()) != known.end()) {
                continue;
            }
            std::string advice = suggestName(key.str(), known);
            if (const auto home = std::ranges::find(sceneKeys(), key.str(), &SceneKey::name);
                home != sceneKeys().end()) {
                advice = home->section.empty() ? "it belongs at the top of the file"
                                               : fmt::format("did you mean {}.{}?", home->section, home->name);
            }
            source_.refuse({prefix + excerpt(key.str()), "is an unknown key: " + advice}, &node);
        }
    }

    void checkListKeys(const std::string& section, const toml::node& node) const {
        if (!node.is_array_of_tables() && !(node.is_array() && node.as_array()->empty())) {
            source_.refuseValue(
                section, node,
                fmt::format("one table for each {}, which begins with [[{}]]", entryOf(section), section));
        }
        std::size_t index = 0;
        for (const toml::node& table : *node.as_array()) {
            checkKeysOf(*table.as_table(), section, fmt::format("{}[{}].", section, index++));
        }
    }

    std::string readText(const std::string& key) const {
        const toml::node* node = find(key);
        if (node != nullptr && !node->is_string()) {
            source_.refuseValue(key, *node, "text in quotes");
        }
        return node == nullptr ? "" : node->as_string()->get();
    }

    std::uint64_t readWhole(const std::string& key, const toml::node& node, std::uint64_t most) const {
        constexpr double kLargestExact = 0x1p53;
        std::int64_t value = node.value_exact<std::int64_t>().value_or(-1);
        if (const auto real = node.value_exact<double>(); real && std::abs(*real) <= kLargestExact) {
            value = *real == std::floor(*real) ? static_cast<std::int64_t>(*real) : -1;
        }
        if (value < 0 || std::cmp_greater(value, most)) {
            source_.refuseNumber(key, node, fmt::format("a whole number from 0 to {}", most));
        }
        return static_cast<std::uint64_t>(value);
    }

    std::uint64_t readSeed() const {
        const toml::node* node = find("seed");
        return node == nullptr ? 0 : readWhole("seed", *node, kMaxSeed);
    }

    double readValue(const std::string& key, const toml::node& node, ValueKind kind, const ParameterInfo& info) const {
        const std::optional<double> number = numberIn(node);
        if (kind == ValueKind::Flag && node.is_boolean()) {
            return node.as_boolean()->get() ? 1.0 : 0.0;
        }
        if (const auto choice = findChoice(info, node.value_or(std::string_view()))) {
            return *choice;
        }
        if (const auto color = parseColor(trimmed(node.value_or(std::string_view())));
            color && kind == ValueKind::Color) {
            return hexOf(*color);
        }
        if (kind == ValueKind::Real && number) {
            return *number; // findProblem checks its limits.
        }
        if (kind == ValueKind::Whole && number && *number == std::floor(*number) && info.limits.contains(*number)) {
            return *number;
        }
        const bool isPastLimit = kind == ValueKind::Whole && number && *number > info.limits.max;
        const std::string allowed = describeValues(kind, info) + (isPastLimit ? ", which is the limit" : "");
        if (kind == ValueKind::Real || kind == ValueKind::Whole) {
            source_.refuseNumber(key, node, allowed);
        }
        source_.refuseValue(key, node, allowed);
    }

    template <class Owner>
    void readParameter(const Parameter<Owner>& parameter, Owner& owner, const std::string& prefix) const {
        const std::string key = prefix + std::string(parameter.key);
        if (const toml::node* node = find(key)) {
            parameter.set(owner, readValue(key, *node, parameter.kind, parameter));
        } else if (parameter.required) {
            refuseMissing(key, describeValues(parameter.kind, parameter));
        } else if constexpr (!std::is_same_v<Owner, Recipe>) {
            parameter.set(owner, parameter.absent);
        }
    }

    template <class Owner>
    void readParameters(Owner& owner, const std::string& prefix = "") const {
        for (const Parameter<Owner>& parameter : parameters<Owner>()) {
            readParameter(parameter, owner, prefix);
        }
    }

    /// The entries of a list, which has none if it is left out.
    std::size_t lengthOf(const std::string& key, std::string_view allowed) const {
        const toml::node* node = find(key);
        if (node != nullptr && !node->is_array()) {
            source_.refuseValue(key, *node, allowed);
        }
        return node == nullptr ? 0 : node->as_array()->size();
    }

    ParticleType readType(std::size_t index) const {
        const std::string prefix = fmt::format("types[{}].", index);
        if (find(prefix + "name") == nullptr) {
            refuseMissing(prefix + "name", "text in quotes");
        }
        ParticleType type{.name = readText(prefix + "name"), .color = palettes().front().colorOf(index)};
        if (const toml::node* node = find(prefix + "color")) {
            type.color =
                colorFromHex(static_cast<std::uint32_t>(readValue(prefix + "color", *node, ValueKind::Color, {})));
        }
        readParameters(type, prefix);
        readParameters(type.spawn, prefix);
        return type;
    }

    TypeIndex readTypeName(const std::string& key, const Rules& rules) const {
        if (find(key) == nullptr) {
            refuseMissing(key, "a type's name in quotes");
        }
        const std::string name = readText(key);
        std::vector<std::string_view> names(rules.types.size());
        std::ranges::transform(rules.types, names.begin(), &ParticleType::name);
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) {
            source_.refuse(
                {key, fmt::format("is {}, but no type has that name: {}", inQuotes(name), suggestName(name, names))});
        }
        return static_cast<TypeIndex>(found - names.begin());
    }

    void readTypes(Rules& rules) const {
        const std::size_t count = lengthOf("types", "a list");
        if (count == 0) {
            refuseMissing("types", "at least one table that begins with [[types]]");
        }
        if (count > kMaxTypes) {
            source_.refuse({"types", fmt::format("has {} entries, but the limit is {} types", count, kMaxTypes)});
        }
        for (std::size_t index = 0; index < count; ++index) {
            addType(rules, readType(index));
        }
        for (std::size_t index = 0; index < count; ++index) {
            rules.types[index].products = readProducts(fmt::format("types[{}].products", index), rules);
        }
    }

    std::vector<TypeIndex> readProducts(const std::string& key, const Rules& rules) const {
        std::vector<TypeIndex> products(lengthOf(key, "a list of type names"));
        for (std::size_t place = 0; place < products.size(); ++place) {
            products[place] = readTypeName(fmt::format("{}[{}]", key, place), rules);
        }
        return products;
    }

    void readReactions(Rules& rules) const {
        rules.reactions.resize(lengthOf("reactions", "a list"));
        for (std::size_t index = 0; index < std::min(rules.reactions.size(), kMaxReactions); ++index) {
            const std::string prefix = fmt::format("reactions[{}].", index);
            Reaction& reaction = rules.reactions[index];
            reaction.from = readTypeName(prefix + "from", rules);
            reaction.products = readProducts(prefix + "products", rules);
            if (find(prefix + "near") != nullptr) {
                reaction.neighbour = readTypeName(prefix + "near", rules);
            }
            readParameters(reaction, prefix);
        }
    }

    std::vector<Point> readPoints(const std::string& key) const {
        constexpr std::string_view kAllowed = "a list of points, such as [[0.0, -50.0], [0.0, 50.0]]";
        if (find(key) == nullptr) {
            refuseMissing(key, kAllowed);
        }
        std::vector<Point> points(lengthOf(key, kAllowed));
        const toml::array& list = *find(key)->as_array();
        for (std::size_t index = 0; index < points.size(); ++index) {
            const toml::array* pair = list[index].as_array();
            const auto x = pair != nullptr && pair->size() == 2 ? numberIn(pair->front()) : std::nullopt;
            const auto y = x ? numberIn(pair->back()) : std::nullopt;
            if (!x || !y) {
                source_.refuse(
                    {fmt::format("{}[{}]", key, index), "must be two numbers in brackets, such as [0.0, 50.0]"});
            }
            points[index] = {*x, *y};
        }
        return points;
    }

    Land readLand() const {
        std::vector<Stroke> strokes(lengthOf("land", "a list"));
        for (std::size_t index = 0; index < strokes.size() && strokes.size() <= kMaxStrokes; ++index) {
            const std::string prefix = fmt::format("land[{}].", index);
            Stroke& stroke = strokes[index];
            for (const Parameter<Stroke>& parameter : parameters<Stroke>()) {
                if (const std::string key = prefix + std::string(parameter.key); isKeyOf(stroke.kind, parameter)) {
                    readParameter(parameter, stroke, prefix);
                } else if (find(key) != nullptr) {
                    source_.refuse(
                        {key, fmt::format("is given, but a {} has none", choiceName<&Stroke::kind>(stroke.kind))});
                }
            }
            stroke.points = readPoints(prefix + "points");
        }
        return Land(std::move(strokes));
    }

    void readMatrix(Rules& rules, const MatrixParameter& parameter) const {
        const std::string key(parameter.key);
        Matrix& matrix = rules.*parameter.member;
        const toml::node* node = find(key);
        if (node == nullptr) {
            if (parameter.isRequiredBy(rules.law)) {
                refuseMissing(key,
                              fmt::format("a number or a matrix under the {} law", choiceName<&Rules::law>(rules.law)));
            }
            return;
        }
        if (const auto number = numberIn(*node)) {
            if (!parameter.limits.contains(*number)) {
                source_.refuse({key, describeRefusal(*number, parameter.limits)});
            }
            std::ranges::fill(matrix, *number);
            return;
        }
        const auto checkLength = [&](const std::string& path, std::string_view allowed, std::string_view things) {
            if (const std::size_t length = lengthOf(path, allowed); length != matrix.size()) {
                source_.refuse({path, fmt::format("has {} {}, but must have one for each of the {} types", length,
                                                  things, matrix.size())});
            }
        };
        checkLength(key, "a number or a list of rows", "rows");
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            checkLength(fmt::format("{}[{}]", key, row), "a row of numbers in brackets", "entries");
            for (std::size_t column = 0; column < matrix.size(); ++column) {
                const std::string cell = fmt::format("{}[{}][{}]", key, row, column);
                matrix(row, column) = readValue(cell, *find(cell), ValueKind::Real, parameter);
            }
        }
    }

    std::vector<TypePair> readLocked(std::size_t types) const {
        std::vector<TypePair> locked(lengthOf("interaction.locked", "a list of cells, such as [[0, 1]]"));
        for (std::size_t index = 0; index < locked.size(); ++index) {
            const std::string key = fmt::format("interaction.locked[{}]", index);
            if (const std::size_t length = lengthOf(key, "a cell, such as [0, 1]"); length != 2) {
                source_.refuse({key, fmt::format("has {} entries, but must have a row and a column", length)});
            }
            const auto side = [&](const std::string& path) {
                return static_cast<TypeIndex>(readWhole(path, *find(path), types - 1));
            };
            locked[index] = {side(key + "[0]"), side(key + "[1]")};
        }
        return locked;
    }

    TomlSource source_;
};

Recipe recipeWithSettings(std::string_view name, Settings settings) {
    const RecipeKind kind = usualRecipe(lowercase(name)).kind;
    const SceneReader reader(fmt::format("recipe.name = \"{}\"", choiceName<&Recipe::kind>(kind)), "", settings);
    reader.checkKeys();
    return reader.readRecipe();
}

} // namespace

Scene parseScene(std::string_view text, std::string_view source, Settings settings) {
    if (text.size() > kMaxSceneBytes) {
        throw Error(fmt::format("{}: the scene is larger than the limit of {} MB", source, kMaxSceneBytes >> 20U));
    }
    return SceneReader(decodeText(std::string(text)), source, settings).readScene();
}

Scene loadScene(const std::filesystem::path& path) {
    return parseScene(readFile(path, kMaxSceneBytes), path.string());
}

Scene withSettings(const Scene& scene, Settings settings) {
    return settings.empty() ? scene : parseScene(formatScene(scene), "", settings);
}

Scene sceneOfRecipe(std::string_view name, std::uint64_t seed, Settings settings, std::optional<std::size_t> particles,
                    std::optional<std::size_t> types) {
    std::vector<std::string> before;
    std::vector<std::string> after;
    for (const std::string& setting : settings) {
        (trimmed(setting).starts_with("recipe.") ? before : after).push_back(setting);
    }
    Recipe recipe = recipeWithSettings(name, before);
    recipe.particles = particles.value_or(recipe.particles);
    recipe.types = types.value_or(recipe.types);
    return withSettings(makeScene(recipe, seed), after);
}

} // namespace corpuscle
