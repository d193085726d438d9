#include "scenes/toml_source.hpp"

#include "scenes/scene_keys.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <sstream>

namespace corpuscle {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool opensLiteral(char letter) {
    return letter == '#' || letter == '"' || letter == '\'';
}

/// Where the string or comment that starts at `start` ends.
std::size_t endOfLiteral(std::string_view text, std::size_t start) {
    const char opener = text[start];
    if (opener == '#') {
        return std::min(text.find('\n', start), text.size());
    }
    const std::string triple(3, opener);
    const std::string closer = text.substr(start).starts_with(triple) ? triple : std::string(1, opener);
    std::size_t index = start + closer.size();
    while (index < text.size() && !text.substr(index).starts_with(closer)) {
        index += opener == '"' && text[index] == '\\' ? 2 : 1;
    }
    return std::min(text.find_first_not_of(opener, index), text.size());
}

/// toml++ recurses once for each part of a dotted key, so a long one would overflow the stack.
bool hasEndlessKey(std::string_view text) {
    constexpr int kMostDots = 8;
    int dots = 0;
    for (std::size_t index = 0; index < text.size() && dots <= kMostDots;) {
        const char letter = text[index];
        dots = letter == '\n' || letter == ',' || letter == '=' ? 0 : dots + (letter == '.' ? 1 : 0);
        index = opensLiteral(letter) ? endOfLiteral(text, index) : index + 1;
    }
    return dots > kMostDots;
}

/// Text from a web page has no-break spaces, which TOML takes only in strings and comments.
std::string withPlainSpaces(std::string_view text) {
    constexpr std::string_view kNoBreak = "\u00a0";
    std::string plain;
    for (std::size_t index = 0; index < text.size();) {
        const char letter = text[index];
        const bool isNoBreak = text.substr(index).starts_with(kNoBreak);
        const std::size_t end = opensLiteral(letter) ? endOfLiteral(text, index) : index + (isNoBreak ? 2 : 1);
        plain += isNoBreak ? " " : text.substr(index, end - index);
        index = end;
    }
    return plain;
}

std::string_view lineOf(std::string_view text, std::size_t number) {
    for (; number > 1 && text.find('\n') != kNowhere; --number) {
        text.remove_prefix(text.find('\n') + 1);
    }
    return trimmed(text.substr(0, text.find('\n')));
}

toml::table parseToml(std::string_view text, std::string_view name) {
    if (hasEndlessKey(text)) {
        throw Error(fmt::format("{}: a key or a value has too many dots: put commas between numbers", name));
    }
    try {
        return toml::parse(withPlainSpaces(text));
    } catch (const toml::parse_error& error) {
        const toml::source_position place = error.source().begin;
        throw Error(fmt::format("{}, line {}, column {}: {} is not valid TOML ({})", name, place.line, place.column,
                                inQuotes(lineOf(text, place.line)), error.description()));
    }
}

/// A setting's value is TOML if it can be, and else plain text, so that `boundary=wrap` needs no quotes.
void assign(toml::table& table, std::string_view key, std::string_view value) {
    const bool takesText = key == "name" || key == "description" || key == "color" || key == "from" || key == "near";
    try {
        const toml::table parsed = parseToml(fmt::format("value = {}", value), "");
        if (const auto node = parsed["value"]; parsed.size() == 1 && (!takesText || node.is_string())) {
            node.visit([&](const auto& typed) { table.insert_or_assign(key, typed); });
            return;
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): it is a loosely written number, or text.
    }
    if (const auto number = parseReal<double>(value); number && !takesText) {
        table.insert_or_assign(key, *number);
    } else {
        table.insert_or_assign(key, asUtf8(std::string(value)));
    }
}

bool isWithin(std::string_view key, std::string_view outer) {
    return key.starts_with(outer) &&
           (key.size() == outer.size() || key[outer.size()] == '.' || key[outer.size()] == '[');
}

std::string describeNode(const toml::node& node) {
    if (node.is_table() || node.is_array()) {
        return node.is_table() ? "a table" : "a list";
    }
    if (const auto* text = node.as_string()) {
        return inQuotes(text->get());
    }
    if (const auto* real = node.as_floating_point()) {
        return fmt::format("{}", real->get());
    }
    std::ostringstream stream;
    node.visit([&](const auto& typed) { stream << typed; });
    return stream.str();
}

} // namespace

TomlSource::TomlSource(std::string_view text, std::string_view name) : name_(name), root_(parseToml(text, name)) {}

std::size_t TomlSource::findType(std::string_view label, const std::string& setting) const {
    std::vector<std::string_view> names;
    if (const toml::array* types = root_[kTypesSection].as_array(); types != nullptr && types->is_array_of_tables()) {
        for (const toml::node& type : *types) {
            names.push_back(type.at_path("name").value_or(std::string_view()));
        }
    }
    const auto named = static_cast<std::size_t>(std::ranges::find(names, label) - names.begin());
    const std::uint64_t index = named < names.size() ? named : parseWhole(label).value_or(names.size());
    if (index >= names.size()) {
        throw Error(fmt::format("--set {}: there is no type {}: {}", excerpt(setting), inQuotes(label),
                                names.empty() ? "the scene has none" : suggestName(label, names)));
    }
    return static_cast<std::size_t>(index);
}

std::size_t TomlSource::findEntry(std::string_view section, std::string_view label, const std::string& setting) const {
    const toml::array* entries = root_[section].as_array();
    const std::size_t count = entries != nullptr ? entries->size() : 0;
    const std::uint64_t index = parseWhole(label).value_or(count);
    if (index >= count) {
        throw Error(fmt::format("--set {}: there is no {} {}: the scene has {}, which count from 0", excerpt(setting),
                                entryOf(section), inQuotes(label), count));
    }
    return static_cast<std::size_t>(index);
}

void TomlSource::apply(const std::string& setting) {
    const std::size_t equals = setting.find('=');
    std::string key(trimmed(std::string_view(setting).substr(0, equals)));
    if (isListSection(key.substr(0, key.find('['))) && key.find("].") != kNowhere) { // As messages spell it.
        key.erase(key.find("]."), 1);
        key[key.find('[')] = '.';
    }
    const std::string section(sectionOf(key));
    const std::string name(nameOf(key));
    const bool hasMiddle = key.find('.') != key.rfind('.');
    if (equals == kNowhere || name.empty() || hasMiddle != isListSection(section)) {
        throw Error(fmt::format(
            "--set {}: write section.key=value, types.NAME.key=value, reactions.0.key=value or land.0.key=value, "
            "as in world.drag=0.1",
            excerpt(setting)));
    }
    toml::table* table = &root_;
    if (hasMiddle) {
        const std::size_t start = section.size() + 1;
        const std::string_view label = std::string_view(key).substr(start, key.rfind('.') - start);
        const std::size_t index =
            section == kTypesSection ? findType(label, setting) : findEntry(section, label, setting);
        table = root_[section][index].as_table();
        key = fmt::format("{}[{}].{}", section, index, name);
    } else if (!section.empty()) {
        const auto [place, isNew] = root_.emplace<toml::table>(section);
        table = place->second.as_table();
        if (isNew) {
            applied_.push_back({section, setting});
        }
    }
    if (table == nullptr) {
        throw Error(fmt::format("--set {}: {} is not a section", excerpt(setting), excerpt(section)));
    }
    assign(*table, name, trimmed(std::string_view(setting).substr(equals + 1)));
    applied_.push_back({key, setting});
}

void TomlSource::refuse(const Problem& problem) const {
    // A key that is left out, or an entry of a matrix that is one number, is placed by what holds it.
    std::string_view path = problem.key;
    while (!root_.at_path(path) && path.find_last_of(".[") != kNowhere) {
        path = path.substr(0, path.find_last_of(".["));
    }
    refuse(problem, root_.at_path(path).node());
}

void TomlSource::refuse(const Problem& problem, const toml::node* node) const {
    const auto setting = std::ranges::find_if(applied_.rbegin(), applied_.rend(),
                                              [&](const Applied& each) { return isWithin(problem.key, each.key); });
    if (setting != applied_.rend()) {
        throw Error(fmt::format("--set {}: {}", excerpt(setting->setting), problem.message()));
    }
    if (name_.empty()) {
        throw Error(problem.message());
    }
    if (node == nullptr || node->source().begin.line == 0) {
        throw Error(fmt::format("{}: {}", name_, problem.message()));
    }
    throw Error(fmt::format("{}, line {}: {}", name_, node->source().begin.line, problem.message()));
}

void TomlSource::refuseValue(const std::string& key, const toml::node& node, std::string_view allowed) const {
    refuse({key, fmt::format("is {}, but must be {}", describeNode(node), allowed)}, &node);
}

void TomlSource::refuseNumber(const std::string& key, const toml::node& node, const std::string& allowed) const {
    const bool isQuoted = parseReal<double>(trimmed(node.value_or(std::string_view()))).has_value();
    refuseValue(key, node, isQuoted ? allowed + ", without quotes" : allowed);
}

} // namespace corpuscle
