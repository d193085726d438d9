#include "store/favourites.hpp"

#include "formats/opening.hpp"
#include "media/painter.hpp"
#include "media/png.hpp"
#include "model/failure.hpp"
#include "model/parameters.hpp"
#include "sharing/creature_file.hpp"
#include "sharing/snapshot.hpp"
#include "store/folders.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

namespace corpuscle {
namespace {

constexpr int kFavouriteWidth = 256;
constexpr int kFavouriteHeight = 160;

std::filesystem::path thumbnailBeside(std::filesystem::path snapshot) {
    return snapshot.replace_extension(".png");
}

/// A damaged file is listed too, so that it can be deleted, and so that opening it says what is wrong.
std::vector<Favourite> listed(const std::vector<std::filesystem::path>& files, void (*fillIn)(Favourite&)) {
    std::vector<Favourite> favourites;
    for (const std::filesystem::path& file : files) {
        favourites.push_back({file});
        failureOf([&] { fillIn(favourites.back()); });
    }
    return favourites;
}

} // namespace

Favourite keepFavourite(const std::filesystem::path& folder, const Origin& origin, const View& view,
                        const World& world) {
    const std::filesystem::path snapshot = unusedPath(folder, origin.title(), kSnapshotExtension);
    saveSnapshot(snapshot, origin, view, world);
    Favourite favourite{snapshot, thumbnailOf(world, view)};
    savePng(thumbnailBeside(snapshot), favourite.thumbnail);
    return favourite;
}

std::filesystem::path keepCreature(const std::filesystem::path& folder, const KeptCreature& kept) {
    std::filesystem::path file = unusedPath(folder, kept.origin.title(), kCreatureExtension);
    saveCreature(file, kept);
    return file;
}

std::vector<Favourite> loadFavourites(const std::filesystem::path& folder) {
    return listed(filesIn(folder, kSnapshotExtension),
                  [](Favourite& one) { one.thumbnail = loadPng(thumbnailBeside(one.file)); });
}

std::vector<Favourite> loadCreatures(const std::filesystem::path& folder) {
    return listed(filesIn(folder, kCreatureExtension), [](Favourite& one) {
        if (const auto kept = creatureIn(openDocument(one.file))) {
            one = {one.file, portraitOf(*kept), summaryOf(*kept)};
        }
    });
}

std::string summaryOf(const KeptCreature& kept) {
    return fmt::format("{} particles, under {}.", kept.world.particles.size(), describeLaw(kept.world.rules.law));
}

Image thumbnailOf(const World& world, View view) {
    view.markerSize *= 4.0; // A planet would be smaller than a pixel.
    return paintWorld(world, view, kFavouriteWidth, kFavouriteHeight);
}

Image portraitOf(const KeptCreature& kept) {
    World world = kept.alone();
    world.rules.boundary = Boundary::Open;
    const View view{.span = std::max(2.5 * kept.extent(), 1e-6), .dotSize = kept.view.dotSize, .glow = kept.view.glow};
    return thumbnailOf(world, view);
}

void renameFavourite(const std::filesystem::path& file, std::string_view name) {
    if (asFileName(name) == file.stem()) {
        return;
    }
    const std::filesystem::path renamed = unusedPath(file.parent_path(), name, file.extension().string());
    std::error_code error;
    if (std::filesystem::rename(file, renamed, error); error) {
        throw Error(fmt::format("cannot rename {}: {}", file.string(), error.message()));
    }
    std::filesystem::rename(thumbnailBeside(file), thumbnailBeside(renamed), error);
}

void removeFavourite(const std::filesystem::path& file) {
    removeFile(file);
    std::error_code ignored;
    std::filesystem::remove(thumbnailBeside(file), ignored);
}

} // namespace corpuscle
