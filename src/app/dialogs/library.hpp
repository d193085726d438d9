#pragma once

#include "app/dialogs/cards.hpp"
#include "io/gallery.hpp"
#include "io/image.hpp"

#include <map>

namespace corpuscle {

struct App;

/// The built-in worlds, the user's favourites, and recent files and autosaves.
class LibraryDialog {
public:
    void open(App& app);

    /// Each returns false once the user has chosen a world.
    bool draw(App& app);

private:
    bool drawGallery(App& app);
    bool drawFavourites(App& app);
    const Target* textureOf(const std::string& key, const Image& image);

    std::size_t page_ = 0;
    std::vector<GalleryEntry> gallery_;
    std::vector<Image> thumbnails_;
    std::map<std::string, Target> textures_;
};

} // namespace corpuscle
