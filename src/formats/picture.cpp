#include "formats/picture.hpp"

#include "formats/import/wall_picture.hpp"
#include "formats/snapshot.hpp"
#include "media/png.hpp"
#include "model/validation.hpp"
#include "platform/files.hpp"
#include "sharing/bytes.hpp"
#include "step/spawn.hpp"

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

/// They take the place of the world's own walls.
WorldFile withWallsOf(const Image& image, std::string_view source, const WorldFile* current) {
    if (!isBlackAndWhite(image)) {
        throw Error(
            fmt::format("{}: the picture holds no world: Corpuscle did not save it, or an editor or a chat program has "
                        "since taken the world out. Only a black-and-white picture becomes walls",
                        source));
    }
    Recipe pond = usualRecipe(RecipeKind::FoodWeb);
    pond.landChance = 0.0;
    Scene scene = current != nullptr ? current->scene() : makeScene(pond, 1);
    const Land walls = wallsOf(image, {scene.rules.width, scene.rules.height});
    std::vector strokes(walls.strokes().begin(), walls.strokes().end());
    std::ranges::copy_if(scene.rules.land.strokes(), std::back_inserter(strokes),
                         [](const Stroke& stroke) { return stroke.kind != Terrain::Wall; });
    scene.rules.land = Land(std::move(strokes));
    validate(scene);
    WorldFile document = current != nullptr ? *current : worldFileOf(scene);
    adoptRules(document.world, scene.rules);
    document.notes.emplace_back("what is dark in the picture has become the world's walls");
    return document;
}

} // namespace

std::string encodePicture(const Image& image, const Origin& origin, const View& view, const World& world) {
    const std::string content = world.particles.size() <= kMaxPictureParticles
                                    ? encodeSnapshot(origin, view, world)
                                    : formatScene(origin.sceneWith(world.rules, view));
    std::string chunk;
    appendWhole<std::endian::big>(chunk, static_cast<std::uint32_t>(content.size()));
    chunk.append(kWorldChunk).append(content);
    appendWhole<std::endian::big>(chunk, checksumOf(std::string_view(chunk).substr(4)));
    std::string bytes = encodePng(image);
    bytes.insert(bytes.size() - kChunkFrame, chunk); // After the pixels, so that a browser shows those first.
    return bytes;
}

std::optional<std::string> savePicture(const std::filesystem::path& path, const Image& image, const Origin& origin,
                                       const View& view, const World& world) {
    writeFileAtomically(path, encodePicture(image, origin, view, world));
    if (world.particles.size() <= kMaxPictureParticles) {
        return std::nullopt;
    }
    return fmt::format("the picture carries the scene but not the particles, because there are more than {}: "
                       "a snapshot keeps them all",
                       kMaxPictureParticles);
}

bool isPicture(std::string_view bytes) {
    return bytes.starts_with(kPngSignature.substr(0, 4));
}

WorldFile decodePicture(std::string_view bytes, std::string_view source, const WorldFile* current) {
    const std::optional<std::string_view> chunk = findWorldChunk(bytes, source);
    if (!chunk) {
        return withWallsOf(decodePng(bytes, source), source, current);
    }
    const std::string_view content = *chunk;
    if (isSnapshot(content)) {
        return decodeSnapshot(content, source);
    }
    WorldFile document = worldFileOf(parseScene(content, source));
    document.notes.emplace_back("the picture carries only its scene, so the world starts from the beginning");
    return document;
}

} // namespace corpuscle
