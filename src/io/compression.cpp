#include "io/compression.hpp"

#include <zlib.h>

#include <memory>

namespace corpuscle {
namespace {

using StreamGuard = std::unique_ptr<z_stream, int (*)(z_streamp)>;

const Bytef* zlibBytes(std::string_view bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

void connectStream(z_stream& stream, std::string_view input, std::string& output) {
    stream.next_in = const_cast<Bytef*>(zlibBytes(input)); // zlib only reads it.
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
}

} // namespace

std::string compressText(std::string_view text, std::string_view dictionary) {
    z_stream stream{};
    if (deflateInit(&stream, Z_BEST_COMPRESSION) != Z_OK) {
        throw std::bad_alloc();
    }
    const StreamGuard guard(&stream, deflateEnd);
    deflateSetDictionary(&stream, zlibBytes(dictionary), static_cast<uInt>(dictionary.size()));
    std::string packed(deflateBound(&stream, text.size()), '\0');
    connectStream(stream, text, packed);
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    return packed;
}

std::optional<std::string> decompressText(std::string_view packed, std::string_view dictionary, std::size_t limit) {
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK) {
        throw std::bad_alloc();
    }
    const StreamGuard guard(&stream, inflateEnd);
    std::string text(limit, '\0');
    connectStream(stream, packed, text);
    int status = inflate(&stream, Z_FINISH);
    if (status == Z_NEED_DICT &&
        inflateSetDictionary(&stream, zlibBytes(dictionary), static_cast<uInt>(dictionary.size())) == Z_OK) {
        status = inflate(&stream, Z_FINISH);
    }
    if (status != Z_STREAM_END && stream.avail_out > 0) {
        return std::nullopt;
    }
    text.resize(stream.total_out);
    return text;
}

} // namespace corpuscle
