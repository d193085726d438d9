#include "sharing/compression.hpp"

#include "sharing/bytes.hpp"

#include <zlib.h>

#include <algorithm>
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
    std::string packed(deflateBound(&stream, static_cast<uLong>(text.size())), '\0');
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
    std::string text;
    std::string piece(std::size_t{1} << 14U, '\0');
    for (int status = Z_OK; status != Z_STREAM_END && text.size() < limit;) {
        connectStream(stream, packed, piece);
        status = inflate(&stream, Z_NO_FLUSH);
        if (status == Z_NEED_DICT) {
            status = inflateSetDictionary(&stream, zlibBytes(dictionary), static_cast<uInt>(dictionary.size()));
        }
        if (status != Z_OK && status != Z_STREAM_END) {
            return std::nullopt;
        }
        packed.remove_prefix(packed.size() - stream.avail_in);
        text.append(piece, 0, std::min(piece.size() - stream.avail_out, limit - text.size()));
    }
    return text;
}

std::uint32_t checksumOf(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, zlibBytes(bytes), bytes.size()));
}

} // namespace corpuscle
