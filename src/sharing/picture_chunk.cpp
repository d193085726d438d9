#include "sharing/picture_chunk.hpp"

#include "scenes/scene_text.hpp"
#include "sharing/bytes.hpp"
#include "sharing/share_line.hpp"
#include "sharing/snapshot.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

namespace corpuscle {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";

/// The letters' cases mean: not needed to show the picture, private, and safe for an editor to copy.
constexpr std::string_view kWorldChunk = "coRp";

/// A chunk's length, name and checksum. The last chunk has nothing else.
constexpr std::size_t kChunkFrame = 12;

std::optional<std::string_view> findWorldChunk(std::string_view bytes, std::string_view source) {
    const auto refuse = [&](std::string_view reason) { return Error(fmt::format("{}: {}", source, reason)); };
    if (!bytes.starts_with(kPngSignature.substr(0, bytes.size()))) {
        throw refuse("the picture is damaged at its start, as if it had been passed on as text");
    }
    bytes.remove_prefix(std::min(bytes.size(), kPngSignature.size()));
    std::optional<std::string_view> world;
    for (std::string_view name; name != "IEND";) {
        const std::size_t left = bytes.size();
        const std::size_t length = left < kChunkFrame ? 0 : takeWhole<std::endian::big, std::uint32_t>(bytes);
        if (left < kChunkFrame || length > left - kChunkFrame) {
            throw refuse("the picture is cut short");
        }
        name = bytes.substr(0, 4);
        const std::string_view checked = bytes.substr(0, name.size() + length);
        bytes.remove_prefix(checked.size());
        if (takeWhole<std::endian::big, std::uint32_t>(bytes) != checksumOf(checked)) {
            throw refuse("the picture is damaged: its content does not match its checksum");
        }
        if (name == kWorldChunk) {
            world = checked.substr(name.size());
        }
    }
    return world;
}

} // namespace

bool isPicture(std::string_view bytes) {
    return bytes.starts_with(kPngSignature.substr(0, 4));
}

void addWorldChunk(std::string& png, std::string_view content) {
    std::string chunk;
    appendWhole<std::endian::big>(chunk, static_cast<std::uint32_t>(content.size()));
    chunk.append(kWorldChunk).append(content);
    appendWhole<std::endian::big>(chunk, checksumOf(std::string_view(chunk).substr(4)));
    png.insert(png.size() - kChunkFrame, chunk); // After the pixels, so that a browser shows those first.
}

std::optional<WorldFile> worldInPicture(std::string_view bytes, std::string_view source) {
    const std::optional<std::string_view> content = findWorldChunk(bytes, source);
    if (!content) {
        return std::nullopt;
    }
    if (isSnapshot(*content)) {
        return decodeSnapshot(*content, source);
    }
    WorldFile document = worldFileOf(SharedScene{parseScene(*content, source)});
    document.notes.emplace_back("the picture carries only its scene, so the world starts from the beginning");
    return document;
}

} // namespace corpuscle
