#include "text/text.hpp"

#include "model/validation.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <numeric>
#include <vector>

namespace corpuscle {
namespace {

unsigned byteAt(std::string_view text, std::size_t index) {
    return static_cast<unsigned char>(text[index]);
}

bool isContinuation(unsigned byte) {
    return (byte & 0xc0U) == 0x80U;
}

std::string fromWindows1252(std::string_view bytes) {
    // The bytes from 0x80 to 0x9f. All others are their own code points.
    constexpr std::u16string_view kSpecial = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    std::string text;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        const unsigned byte = byteAt(bytes, index);
        utf8::append(byte >= 0x80 && byte < 0xa0 ? kSpecial[byte - 0x80] : byte, std::back_inserter(text));
    }
    return text;
}

/// From a broken pair of surrogates on, as where a file is cut, one replacement character stands for the rest.
std::string fromUtf16(std::string_view bytes, bool isBigEndian) {
    std::u16string units;
    for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
        const std::size_t high = isBigEndian ? 0 : 1;
        units += static_cast<char16_t>(byteAt(bytes, index + high) << 8U | byteAt(bytes, index + 1 - high));
    }
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::invalid_utf16&) {
        return text + "\ufffd";
    }
    return bytes.size() % 2 != 0 ? text + "\ufffd" : text;
}

/// Without a byte-order mark, UTF-16 shows in the zero that each ASCII character has in one half.
bool hasZerosFrom(std::string_view bytes, std::size_t first) {
    const std::size_t end = std::min<std::size_t>(bytes.size(), 1024);
    std::size_t zeros = 0;
    for (std::size_t index = 0; index + 1 < end; index += 2) {
        zeros += bytes[index + first] == '\0' && bytes[index + 1 - first] != '\0' ? 1 : 0;
    }
    return zeros > end / 4;
}

/// Takes off the lines of backticks that a chat program puts around code. The other lines keep their numbers.
void removeFence(std::string& text) {
    constexpr std::string_view kFence = "```";
    const std::string_view body = trimmed(text);
    const std::size_t firstBreak = body.find('\n');
    if (body.starts_with(kFence) && body.ends_with(kFence) && firstBreak != std::string_view::npos) {
        const auto start = static_cast<std::size_t>(body.data() - text.data());
        const std::size_t language = body.find_first_not_of("`abcdefghijklmnopqrstuvwxyz\r");
        text.resize(start + body.size() - kFence.size());
        text.erase(start, language == firstBreak ? firstBreak : kFence.size());
    }
}

/// The fewest characters to add, remove, replace, or swap with their neighbour.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::vector<std::size_t>> cost(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), 0U);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        cost[i][0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t replaced = cost[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
            cost[i][j] = std::min({replaced, cost[i - 1][j] + 1, cost[i][j - 1] + 1});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost.back().back();
}

} // namespace

std::string decodeText(std::string bytes) {
    if (bytes.starts_with("\xff\xfe") || hasZerosFrom(bytes, 1)) {
        bytes = fromUtf16(bytes, false);
    } else if (bytes.starts_with("\xfe\xff") || hasZerosFrom(bytes, 0)) {
        bytes = fromUtf16(bytes, true);
    }
    constexpr std::string_view kMark = "\ufeff";
    std::size_t start = 0;
    while (std::string_view(bytes).substr(start).starts_with(kMark)) {
        start += kMark.size();
    }
    bytes.erase(0, start);
    if (bytes.find('\n') == std::string::npos) {
        std::ranges::replace(bytes, '\r', '\n');
    }
    removeFence(bytes);
    return asUtf8(std::move(bytes));
}

std::string asUtf8(std::string text) {
    if (utf8::is_valid(text.begin(), text.end())) {
        return text;
    }
    return fromWindows1252(text);
}

std::u32string codePointsOf(std::string_view text) {
    return utf8::utf8to32(asUtf8(std::string(text)));
}

std::string_view trimmed(std::string_view text) {
    const auto isPlain = [](char letter) { return letter > ' ' && letter < '\x7f'; };
    constexpr auto kSpaces =
        std::to_array<std::string_view>({" ", "\t", "\r", "\n", "\u00a0", "\u202f", "\u200b", "\ufeff", "\x1a"});
    for (std::size_t before = 0; !text.empty() && before != text.size();) {
        if (isPlain(text.front()) && isPlain(text.back())) {
            break;
        }
        before = text.size();
        for (const std::string_view space : kSpaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t kLongest = 60;
    std::string shown;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const unsigned byte = byteAt(text, index);
        if (index >= kLongest && (!isContinuation(byte) || index >= kLongest + 3)) {
            return shown + "...";
        }
        shown += byte < 0x20 || byte == 0x7f ? fmt::format("\\x{:02x}", byte) : std::string(1, text[index]);
    }
    return shown;
}

std::string inQuotes(std::string_view text) {
    return '"' + excerpt(text) + '"';
}

std::string suggestName(std::string_view unknown, std::span<const std::string_view> known) {
    const std::string wanted = lowercase(excerpt(unknown));
    std::vector<std::string> shown(known.size());
    std::ranges::transform(known, shown.begin(), excerpt);
    const auto distance = [&](const std::string& name) { return editDistance(wanted, lowercase(name)); };
    const auto nearest = std::ranges::min_element(shown, {}, distance);
    if (nearest != shown.end() && distance(*nearest) <= std::min(wanted.size() / 2, 2 + wanted.size() / 6)) {
        return fmt::format("did you mean \"{}\"?", *nearest);
    }
    return "use " + listChoices(std::vector<std::string_view>(shown.begin(), shown.end()));
}

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty()) {
        result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(result[0])));
    }
    return result;
}

} // namespace corpuscle
