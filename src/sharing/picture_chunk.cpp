#include "sharing/picture_chunk.hpp"

#include "scenes/scene_text.hpp"
#include "sharing/bytes.hpp"
#include "sharing/share_line.hpp"
#include "sharing/snapshot.hpp"
#include "sharing/trail_bytes.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <cmath>

namespace corpuscle {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";

/// The letters' cases mean: not needed to show the picture, private, and safe for an editor to copy.
constexpr std::string_view kWorldChunk = "coRp";
constexpr std::string_view kTrailChunk = "coRt";

/// A chunk's length, name and checksum. The last chunk has nothing else.
constexpr std::size_t kChunkFrame = 12;

struct OwnChunks {
    std::optional<std::string_view> world;
    std::vector<std::string_view> trail;
};

std::string chunkOf(std::string_view name, std::string_view content) {
    std::string chunk;
    appendWhole<std::endian::big>(chunk, static_cast<std::uint32_t>(content.size()));
    chunk.append(name).append(content);
    appendWhole<std::endian::big>(chunk, checksumOf(std::string_view(chunk).substr(4)));
    return chunk;
}

OwnChunks findOwnChunks(std::string_view bytes, std::string_view source) {
    const auto refuse = [&](std::string_view reason) { return Error(fmt::format("{}: {}", source, reason)); };
    if (!bytes.starts_with(kPngSignature.substr(0, bytes.size()))) {
        throw refuse("the picture is damaged at its start, as if it had been passed on as text");
    }
    bytes.remove_prefix(std::min(bytes.size(), kPngSignature.size()));
    OwnChunks found;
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
            found.world = checked.substr(name.size());
        } else if (name == kTrailChunk) {
            found.trail.push_back(checked.substr(name.size()));
        }
    }
    return found;
}

} // namespace

bool isPicture(std::string_view bytes) {
    return bytes.starts_with(kPngSignature.substr(0, 4));
}

void addWorldChunk(std::string& png, std::string_view content, std::span<const std::string> trail) {
    std::string chunks = chunkOf(kWorldChunk, content);
    for (const std::string& moment : trail) {
        chunks += chunkOf(kTrailChunk, moment);
    }
    png.insert(png.size() - kChunkFrame, chunks); // After the pixels, so that a browser shows those first.
}

void addDpiChunk(std::string& png, std::size_t dpi) {
    constexpr std::size_t kHeaderBytes = 13;
    constexpr double kInch = 0.0254;
    std::string content;
    for (int axis = 0; axis < 2; ++axis) {
        appendWhole<std::endian::big>(content,
                                      static_cast<std::uint32_t>(std::lround(static_cast<double>(dpi) / kInch)));
    }
    png.insert(kPngSignature.size() + kChunkFrame + kHeaderBytes, chunkOf("pHYs", content + '\1')); // 1: per metre.
}

std::optional<WorldFile> worldInPicture(std::string_view bytes, std::string_view source) {
    const auto [content, trail] = findOwnChunks(bytes, source);
    if (!content) {
        return std::nullopt;
    }
    if (isSnapshot(*content)) {
        WorldFile document = decodeSnapshot(*content, source);
        try {
            document.still = decodeTrail(trail, document.world);
        } catch (const Error&) {
            document.still.emplace();
            document.notes.emplace_back("the picture's trails are damaged, so it opens without them");
        }
        return document;
    }
    WorldFile document = worldFileOf(SharedScene{parseScene(*content, source)});
    document.notes.emplace_back("the picture carries only its scene, so the world starts from the beginning");
    return document;
}

} // namespace corpuscle
