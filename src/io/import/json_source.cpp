#include "io/import/json_source.hpp"

#include "io/import/row_reader.hpp"
#include "io/numbers.hpp"
#include "io/text.hpp"
#include "sim/validation.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <sstream>
#include <utility>

namespace corpuscle {

/// The parser reports no places, but it reads its stream one token at a time.
class JsonSource::Builder final : public nlohmann::json::json_sax_t {
public:
    explicit Builder(JsonSource& source) : source_(source), stream_(std::string(source.text_)) {}

    void parse() { nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, true, true); }

    bool null() override { return add(Kind::Null, "null"); }
    bool boolean(bool value) override { return add(Kind::Flag, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) override { return add(Kind::Number, std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) override { return add(Kind::Number, std::to_string(value)); }
    bool number_float(double value, const std::string& /*text*/) override {
        return add(Kind::Number, fmt::format("{}", value));
    }
    bool string(std::string& value) override { return add(Kind::Text, value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*length*/) override { return add(Kind::Object, "an object"); }
    bool start_array(std::size_t /*length*/) override { return add(Kind::List, "a list"); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        key_ = excerpt(name);
        passToken();
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::size_t offset = std::min(position, source_.text_.size() + 1) - 1;
        if (offset == source_.text_.size()) {
            source_.refuseAt(offset, "the JSON is cut short");
        }
        std::string_view cause = error.what();
        cause.remove_prefix(cause.find(" - ") == std::string_view::npos ? 0 : cause.find(" - ") + 3);
        constexpr std::size_t kContext = 24;
        const std::size_t lineStart = source_.text_.substr(0, offset).rfind('\n') + 1;
        std::string_view shown = source_.text_.substr(std::max(lineStart, offset - std::min(offset, kContext)));
        shown = trimmed(shown.substr(0, std::min(shown.find('\n'), 2 * kContext)));
        source_.refuseAt(offset, fmt::format("{} is not valid JSON ({})", inQuotes(asUtf8(std::string(shown))),
                                             excerpt(cause.substr(0, cause.find("; last read")))));
    }

private:
    /// Returns where the token that was just read begins.
    std::size_t passToken() {
        const auto end = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return std::min(source_.text_.find_first_not_of(" \t\r\n,:", std::exchange(offset_, end)), end);
    }

    bool add(Kind kind, const std::string& text) {
        constexpr std::size_t kMostValues = 20'000;
        constexpr std::size_t kMostDepth = 16;
        const std::size_t offset = passToken();
        if (source_.values_.size() == kMostValues || open_.size() == kMostDepth) {
            source_.refuseAt(offset, fmt::format("the limit is {} values, {} deep, which is more than {} types need",
                                                 kMostValues, kMostDepth, kMaxTypes));
        }
        std::string path;
        if (!open_.empty()) {
            Value& parent = source_.values_[open_.back()];
            path = parent.kind == Kind::List ? fmt::format("{}[{}]", open_.back(), parent.children.size())
                                             : open_.back() + (open_.size() > 1 ? "." : "") + key_;
            parent.children.push_back(path);
        }
        if (!source_.values_.emplace(path, Value{kind, offset, text}).second) {
            source_.refuseAt(offset, fmt::format("{} is given twice: remove one", path));
        }
        if (kind == Kind::List || kind == Kind::Object) {
            open_.push_back(path);
        }
        return true;
    }

    bool close() {
        passToken();
        open_.pop_back();
        return true;
    }

    JsonSource& source_;
    std::istringstream stream_;
    std::size_t offset_ = 0;
    std::vector<std::string> open_;
    std::string key_;
};

JsonSource::JsonSource(std::string_view text, std::string_view name) : text_(text), name_(name) {
    Builder(*this).parse();
}

bool JsonSource::has(const std::string& path) const {
    const auto found = values_.find(path);
    return found != values_.end() && found->second.kind != Kind::Null;
}

const JsonSource::Value& JsonSource::find(const std::string& path) const {
    const auto found = values_.find(path);
    if (found == values_.end()) {
        refuse(path, "is missing");
    }
    return found->second;
}

const JsonSource::Value& JsonSource::find(const std::string& path, Kind kind, std::string_view allowed) const {
    const Value& value = find(path);
    if (value.kind != kind) {
        refuse(path, fmt::format("is {}, but must be {}", value.kind == Kind::Text ? inQuotes(value.text) : value.text,
                                 allowed));
    }
    return value;
}

double JsonSource::number(const std::string& path, Range limits) const {
    const std::optional<double> value = parseReal<double>(trimmed(find(path).text));
    if (!value) {
        find(path, Kind::Number, "a number");
    }
    if (!value || !limits.contains(*value)) {
        refuse(path, describeRefusal(value.value_or(std::nan("")), limits));
    }
    return *value;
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
    return find(path, Kind::Text, "text in quotes").text;
}

std::size_t JsonSource::length(const std::string& path) const {
    return find(path, Kind::List, "a list").children.size();
}

std::vector<std::string> JsonSource::members(const std::string& path) const {
    return find(path, Kind::Object, "an object").children;
}

void JsonSource::refuse(const std::string& path, std::string_view reason) const {
    auto found = values_.find(path);
    if (found == values_.end()) { // What is missing is placed by what should hold it.
        found = values_.find(path.substr(0, path.find_last_of(".[")));
    }
    refuseAt(found == values_.end() ? 0 : found->second.offset,
             fmt::format("{} {}", path.empty() ? "the document" : path, reason));
}

void JsonSource::refuseAt(std::size_t offset, std::string_view reason) const {
    const std::string_view before = text_.substr(0, offset);
    const auto line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
    CellPlace{name_, line, before.size() - (before.rfind('\n') + 1)}.refuse(reason);
}

} // namespace corpuscle
