#include "store/toml_edit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace corpuscle {
namespace {

/// The parser counts lines and characters from 1.
std::size_t offsetAt(std::string_view text, toml::source_position position) {
    std::size_t offset = 0;
    for (toml::source_index line = 1; line < position.line && offset < text.size(); ++line) {
        offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
    }
    for (toml::source_index column = 1; column < position.column && offset < text.size(); ++column) {
        do { // On to the start of the next UTF-8 character.
            ++offset;
        } while (offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xc0U) == 0x80U);
    }
    return offset;
}

/// The comments between an array's entries, each on a line of its own.
std::string commentsIn(const toml::array& array, std::string_view text, std::string_view newline) {
    std::string comments;
    std::size_t from = offsetAt(text, array.source().begin);
    const auto takeUpTo = [&](toml::source_position end) {
        for (from = text.find('#', from); from < offsetAt(text, end); from = text.find('#', from)) {
            const std::size_t lineEnd = text.find_first_of("\r\n", from);
            comments += fmt::format("    {}{}", text.substr(from, lineEnd - from), newline);
            from = lineEnd;
        }
    };
    for (const toml::node& entry : array) {
        takeUpTo(entry.source().begin);
        from = offsetAt(text, entry.source().end);
    }
    takeUpTo(array.source().end);
    return comments;
}

std::string spelled(const toml::node& value, std::string_view comments, std::string_view newline) {
    const auto plain = [](const toml::node& node) {
        std::ostringstream text;
        text << toml::toml_formatter(node, toml::format_flags::allow_literal_strings |
                                               toml::format_flags::allow_unicode_strings);
        return text.str();
    };
    const toml::array* array = value.as_array();
    if (array == nullptr) {
        return plain(value);
    }
    std::string lines(comments);
    for (const toml::node& entry : *array) {
        lines += fmt::format("    {},{}", plain(entry), newline);
    }
    return lines.empty() ? "[]" : fmt::format("[{}{}]", newline, lines);
}

} // namespace

void setTomlValue(std::string& text, std::string_view key, const toml::node& value) {
    const std::string_view newline = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    text += text.empty() || text.ends_with('\n') ? "" : newline;
    const toml::table table = toml::parse(text);
    if (const toml::node* old = table.get(key)) {
        const std::size_t begin = offsetAt(text, old->source().begin);
        const toml::array* array = old->as_array();
        text.replace(begin, offsetAt(text, old->source().end) - begin,
                     spelled(value, array != nullptr ? commentsIn(*array, text, newline) : "", newline));
        return;
    }

    // At the end of a text with sections, the key would belong to the last of them.
    // NOLINTNEXTLINE(modernize-use-ranges): a toml::table is no range.
    const bool hasSections = std::any_of(table.begin(), table.end(), [](const auto& entry) {
        return entry.second.is_table() || entry.second.is_array_of_tables();
    });
    text.insert(hasSections ? 0 : text.size(), fmt::format("{} = {}{}", key, spelled(value, "", newline), newline));
}

} // namespace corpuscle
