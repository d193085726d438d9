#pragma once

#include <optional>
#include <string>
#include <string_view>

// zlib streams with a preset dictionary: text that the compressor may refer to without spelling it out.

namespace corpuscle {

std::string compressText(std::string_view text, std::string_view dictionary);

/// Gives the first `limit` bytes at most, and nothing if the stream is cut short or altered. The stream marks its own
/// end, so whatever follows it is ignored.
std::optional<std::string> decompressText(std::string_view packed, std::string_view dictionary, std::size_t limit);

} // namespace corpuscle
