#pragma once

#include "analysis/kept_creature.hpp"
#include "view/image.hpp"

#include <corpuscle/origin.hpp>
#include <corpuscle/world.hpp>

#include <filesystem>

// A favourite is a file in a folder, named as the user sees it: a creature, or a snapshot with a small picture of the
// same name beside it. What writes throws Error, and never replaces another favourite.

namespace corpuscle {

struct Favourite {
    std::filesystem::path file;
    Image thumbnail;     ///< Empty if it is missing or damaged.
    std::string summary; ///< Of a creature.
};

Favourite keepFavourite(const std::filesystem::path& folder, const Origin& origin, const View& view,
                        const World& world);
std::filesystem::path keepCreature(const std::filesystem::path& folder, const KeptCreature& kept);

/// Newest first.
std::vector<Favourite> loadFavourites(const std::filesystem::path& folder);
std::vector<Favourite> loadCreatures(const std::filesystem::path& folder);

Image thumbnailOf(const World& world, View view);
Image portraitOf(const KeptCreature& kept);
/// Its size and its law, as a sentence.
std::string summaryOf(const KeptCreature& kept);

void renameFavourite(const std::filesystem::path& file, std::string_view name);
void removeFavourite(const std::filesystem::path& file);

} // namespace corpuscle
