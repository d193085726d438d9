#include "formats/picture.hpp"

#include "formats/import/wall_picture.hpp"
#include "media/png.hpp"
#include "model/validation.hpp"
#include "platform/files.hpp"
#include "sharing/snapshot.hpp"
#include "sharing/trail_bytes.hpp"
#include "step/spawn.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

namespace corpuscle {
namespace {

/// They take the place of the world's own walls.
WorldFile withWallsOf(const Image& image, std::string_view source, const WorldFile* current) {
    if (!isBlackAndWhite(image)) {
        throw Error(fmt::format("{}: {}. Only a black-and-white picture becomes walls", source, kNoWorldInPicture));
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

std::string encodePicture(const Image& image, const Origin& origin, const View& view, const World& world,
                          const TrailLog& past) {
    std::string bytes = encodePng(image, view.isTransparent ? std::optional(view.background) : std::nullopt);
    if (view.pictureDpi > 0) {
        addDpiChunk(bytes, view.pictureDpi);
    }
    if (world.particles.size() <= kMaxPictureParticles) {
        addWorldChunk(bytes, encodeSnapshot(origin, view, world), encodeTrail(past.unbroken(world, view), world));
    } else {
        addWorldChunk(bytes, formatScene(origin.sceneWith(world.rules, view)));
    }
    return bytes;
}

std::optional<std::string> savePicture(const std::filesystem::path& path, const Image& image, const Origin& origin,
                                       const View& view, const World& world, const TrailLog& past) {
    writeFileAtomically(path, encodePicture(image, origin, view, world, past));
    if (world.particles.size() <= kMaxPictureParticles) {
        return std::nullopt;
    }
    return fmt::format("the picture carries the scene but not the particles, because there are more than {}: "
                       "a snapshot keeps them all",
                       kMaxPictureParticles);
}

WorldFile decodePicture(std::string_view bytes, std::string_view source, const WorldFile* current) {
    std::optional<WorldFile> document = worldInPicture(bytes, source);
    return document ? std::move(*document) : withWallsOf(decodePng(bytes, source), source, current);
}

} // namespace corpuscle
