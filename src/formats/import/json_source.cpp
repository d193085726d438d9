#include "formats/import/json_source.hpp"

#include "formats/import/row_reader.hpp"
#include "model/validation.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <sstream>
#include <utility>

namespace corpuscle {

namespace {

std::string memberPath(const std::string& object, std::string_view key) {
    return object + (object.empty() ? "" : ".") + excerpt(key);
}

std::string describeJson(const nlohmann::ordered_json& value) {
    if (value.is_structured()) {
        return value.is_array() ? "a list" : "an object";
    }
    return value.is_string() ? inQuotes(value.get<std::string>()) : value.dump();
}

} // namespace

/// The parser keeps no places, but it reads its stream one token at a time, and tells a callback of each.
JsonSource::JsonSource(std::string_view text, std::string_view name) : text_(text), name_(name) {
    constexpr std::size_t kMostValues = 20'000;
    constexpr std::size_t kMostDepth = 16;
    using ParseEvent = Json::parse_event_t;
    struct Parent {
        std::string path;
        bool isList;
        std::size_t entries = 0;
    };
    std::vector<Parent> parents;
    std::string key;
    std::size_t read = 0;
    std::istringstream stream{std::string(text)};
    const auto position = [&] {
        return static_cast<std::size_t>(stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    };
    const auto notePlace = [&](int /*depth*/, ParseEvent event, const Json& token) {
        const std::size_t offset =
            std::min(text.find_first_not_of(" \t\r\n,:", std::exchange(read, position())), position());
        if (event == ParseEvent::key) {
            key = token.get<std::string>();
            return true;
        }
        if (event == ParseEvent::object_end || event == ParseEvent::array_end) {
            parents.pop_back();
            return true;
        }
        if (places_.size() == kMostValues || parents.size() == kMostDepth) {
            refuseAt(offset, fmt::format("the limit is {} values, {} deep, which is more than {} types need",
                                         kMostValues, kMostDepth, kMaxTypes));
        }
        std::string path;
        Json::json_pointer pointer;
        if (!parents.empty()) {
            Parent& parent = parents.back();
            const std::string part = parent.isList ? std::to_string(parent.entries++) : key;
            path = parent.isList ? fmt::format("{}[{}]", parent.path, part) : memberPath(parent.path, part);
            pointer = places_.at(parent.path).pointer / part;
        }
        if (!places_.emplace(path, Place{pointer, offset}).second) {
            refuseAt(offset, fmt::format("{} is given twice: remove one", path));
        }
        if (event != ParseEvent::value) {
            parents.push_back({path, event == ParseEvent::array_start});
        }
        return true;
    };
    try {
        root_ = Json::parse(stream, notePlace, true, true);
    } catch (const Json::parse_error& error) {
        refuseSyntax(error.byte, error.what());
    } catch (const Json::exception& error) {
        refuseSyntax(position(), error.what());
    }
}

bool JsonSource::has(const std::string& path) const {
    return places_.contains(path) && !find(path).is_null();
}

const JsonSource::Json& JsonSource::find(const std::string& path) const {
    if (!places_.contains(path)) {
        refuse(path, "is missing");
    }
    return root_.at(places_.at(path).pointer);
}

const JsonSource::Json& JsonSource::find(const std::string& path, Json::value_t kind, std::string_view allowed) const {
    const Json& value = find(path);
    if (value.type() != kind) {
        refuse(path, fmt::format("is {}, but must be {}", describeJson(value), allowed));
    }
    return value;
}

double JsonSource::number(const std::string& path, Range limits) const {
    const Json& found = find(path);
    const auto quoted = parseReal<double>(trimmed(found.is_string() ? found.get<std::string>() : ""));
    if (!found.is_number() && !quoted) {
        find(path, Json::value_t::number_float, "a number");
    }
    const double value = quoted ? *quoted : found.get<double>();
    if (!limits.contains(value)) {
        refuse(path, describeRefusal(value, limits));
    }
    return value;
}

std::size_t JsonSource::whole(const std::string& path, Range limits) const {
    const double value = number(path);
    if (value != std::floor(value) || !limits.contains(value)) {
        refuse(path, fmt::format("is {}, but must be a whole number from {} to the limit of {}", value, limits.min,
                                 limits.max));
    }
    return static_cast<std::size_t>(value);
}

std::string JsonSource::text(const std::string& path) const {
    return find(path, Json::value_t::string, "text in quotes").get<std::string>();
}

std::size_t JsonSource::length(const std::string& path) const {
    return find(path, Json::value_t::array, "a list").size();
}

std::vector<std::string> JsonSource::members(const std::string& path) const {
    std::vector<std::string> paths;
    for (const auto& member : find(path, Json::value_t::object, "an object").items()) {
        paths.push_back(memberPath(path, member.key()));
    }
    return paths;
}

void JsonSource::refuseSyntax(std::size_t position, std::string_view cause) const {
    const std::size_t offset = std::min(position, text_.size() + 1) - 1;
    if (offset == text_.size()) {
        refuseAt(offset, "the JSON is cut short");
    }
    cause.remove_prefix(cause.find(" - ") == std::string_view::npos ? 0 : cause.find(" - ") + 3);
    constexpr std::size_t kContext = 24;
    const std::size_t lineStart = text_.substr(0, offset).rfind('\n') + 1;
    std::string_view shown = text_.substr(std::max(lineStart, offset - std::min(offset, kContext)));
    shown = trimmed(shown.substr(0, std::min(shown.find('\n'), 2 * kContext)));
    refuseAt(offset, fmt::format("{} is not valid JSON ({})", inQuotes(asUtf8(std::string(shown))),
                                 excerpt(cause.substr(0, cause.find("; last read")))));
}

void JsonSource::refuse(const std::string& path, std::string_view reason) const {
    auto found = places_.find(path);
    if (found == places_.end()) { // What is missing is placed by what should hold it.
        found = places_.find(path.substr(0, path.find_last_of(".[")));
    }
    refuseAt(found == places_.end() ? 0 : found->second.offset,
             fmt::format("{} {}", path.empty() ? "the document" : path, reason));
}

void JsonSource::refuseAt(std::size_t offset, std::string_view reason) const {
    const std::string_view before = text_.substr(0, offset);
    const auto line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
    CellPlace{name_, line, before.size() - (before.rfind('\n') + 1)}.refuse(reason);
}

} // namespace corpuscle
