#pragma once

#include <span>
#include <string>
#include <string_view>

namespace corpuscle {

/// The bytes of a text file as UTF-8 without a byte-order mark. They may be UTF-8, UTF-16 or Windows-1252.
/// Lines that all end in a bare CR end in LF, and a Markdown fence around the whole is taken off.
std::string decodeText(std::string bytes);

/// The text itself if it is valid UTF-8, and else its reading as Windows-1252.
std::string asUtf8(std::string text);

std::u32string codePointsOf(std::string_view text);

/// Without white space at either end, no-break spaces included.
std::string_view trimmed(std::string_view text);

/// Changes only the letters of ASCII.
std::string lowercase(std::string_view text);

/// Users' text as a message shows it: on one line, without control characters, and cut short if it is long.
std::string excerpt(std::string_view text);

/// The excerpt in double quotes.
std::string inQuotes(std::string_view text);

/// The end of a message about an unknown name: `did you mean "drag"?` if one is close, and else `use a, b or c`.
std::string suggestName(std::string_view unknown, std::span<const std::string_view> known);

std::string capitalised(std::string_view text);

} // namespace corpuscle
