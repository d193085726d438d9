#pragma once

#include "model/origin.hpp"
#include "view/image.hpp"

#include <corpuscle/world.hpp>

#include <filesystem>

// A favourite is a snapshot in a folder, named as the user sees it, with a small picture of the same name beside it.

namespace corpuscle {

struct Favourite {
    std::filesystem::path snapshot;
    Image thumbnail; ///< Empty if it is missing or damaged.
};

/// Never replaces an earlier favourite. Throws Error.
Favourite keepFavourite(const std::filesystem::path& folder, const Origin& origin, const View& view,
                        const World& world);

/// Newest first.
std::vector<Favourite> loadFavourites(const std::filesystem::path& folder);

/// Throws Error.
void removeFavourite(const std::filesystem::path& snapshot);

} // namespace corpuscle
