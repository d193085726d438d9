#pragma once

#include "app/documents.hpp"
#include "app/playback.hpp"
#include "gallery/gallery.hpp"
#include "ui/dialogs/cards.hpp"
#include "view/image.hpp"

#include <map>

namespace corpuscle {

/// The built-in worlds, the user's favourites, and recent files and autosaves.
class LibraryDialog {
public:
    LibraryDialog(Editor& editor, Playback& playback, Documents& documents, const Preferences& preferences)
        : editor_(editor), playback_(playback), documents_(documents), preferences_(preferences) {}

    void open();

    /// Each returns false once the user has chosen a world.
    bool draw();

private:
    bool drawGallery();
    bool drawFavourites();
    bool drawRecentFiles();
    const Target* textureOf(const std::string& key, const Image& image);

    Editor& editor_;
    Playback& playback_;
    Documents& documents_;
    const Preferences& preferences_;
    std::size_t page_ = 0;
    std::vector<GalleryEntry> gallery_;
    std::vector<Image> thumbnails_;
    std::map<std::string, Target> textures_;
};

} // namespace corpuscle
