#pragma once

#include "app/actions.hpp"
#include "app/documents.hpp"
#include "app/playback.hpp"
#include "sharing/gallery.hpp"
#include "ui/dialogs/cards.hpp"
#include "view/image.hpp"

#include <map>

namespace corpuscle {

/// The built-in worlds, the user's favourites, creatures, and recent files and autosaves.
class LibraryDialog {
public:
    LibraryDialog(Editor& editor, Playback& playback, Documents& documents, StampTool& stampTool,
                  const Preferences& preferences, Perform perform)
        : editor_(editor), playback_(playback), documents_(documents), stampTool_(stampTool), preferences_(preferences),
          perform_(std::move(perform)) {}

    void open();

    /// Each returns false once the user has chosen a world.
    bool draw();

private:
    bool drawGallery();
    bool drawFavourites();
    bool drawCreatures();
    bool drawKept(CardGrid& grid, std::span<const Favourite> kept, std::string_view help);
    bool drawRecent();
    const Target* textureOf(const std::string& key, const Image& image);

    Editor& editor_;
    Playback& playback_;
    Documents& documents_;
    StampTool& stampTool_;
    const Preferences& preferences_;
    Perform perform_;
    std::size_t page_ = 0;
    std::vector<GalleryEntry> gallery_;
    std::vector<Image> thumbnails_;
    std::vector<std::pair<StampTool::Kept, Image>> creatures_; ///< The built-in ones.
    std::map<std::string, Target> textures_;
};

} // namespace corpuscle
