#include "store/favourites.hpp"

#include "formats/snapshot.hpp"
#include "media/painter.hpp"
#include "media/png.hpp"
#include "platform/files.hpp"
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

} // namespace

Favourite keepFavourite(const std::filesystem::path& folder, const Origin& origin, const View& view,
                        const World& world) {
    makeFolder(folder);
    const std::string name = asFileName(origin.title());
    std::filesystem::path snapshot = folder / fmt::format("{}{}", name, kSnapshotExtension);
    std::error_code error;
    for (int copy = 2; std::filesystem::exists(snapshot, error); ++copy) {
        snapshot = folder / fmt::format("{} ({}){}", name, copy, kSnapshotExtension);
    }
    saveSnapshot(snapshot, origin, view, world);
    Favourite favourite{snapshot, paintWorld(world, view, kFavouriteWidth, kFavouriteHeight)};
    savePng(thumbnailBeside(snapshot), favourite.thumbnail);
    return favourite;
}

std::vector<Favourite> loadFavourites(const std::filesystem::path& folder) {
    std::vector<Favourite> favourites;
    for (const std::filesystem::path& snapshot : snapshotsIn(folder)) {
        try {
            favourites.push_back({snapshot, loadPng(thumbnailBeside(snapshot))});
        } catch (const Error&) {
            favourites.push_back({snapshot, {}});
        }
    }
    return favourites;
}

void removeFavourite(const std::filesystem::path& snapshot) {
    std::error_code error;
    if (std::filesystem::remove(snapshot, error); error) {
        throw Error(fmt::format("cannot remove {}: {}", snapshot.string(), error.message()));
    }
    std::filesystem::remove(thumbnailBeside(snapshot), error);
}

} // namespace corpuscle
