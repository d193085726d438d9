#include "sharing/compression.hpp"

#include "sharing/bytes.hpp"
#include "web/js_values.hpp"

// zlib is not packaged for WebAssembly, so the page lends the module pako, a port of it. See compression.ts.

namespace corpuscle {

std::string compressText(std::string_view text, std::string_view dictionary) {
    return Js::module_property("compress")(toJsArray(text), toJsArray(dictionary)).as<std::string>();
}

std::optional<std::string> decompressText(std::string_view packed, std::string_view dictionary, std::size_t limit) {
    const Js text = Js::module_property("decompress")(toJsArray(packed), toJsArray(dictionary), limit);
    return text.isNull() ? std::nullopt : std::optional(text.as<std::string>());
}

std::uint32_t checksumOf(std::string_view bytes) {
    return Js::module_property("checksum")(toJsArray(bytes)).as<std::uint32_t>();
}

} // namespace corpuscle
