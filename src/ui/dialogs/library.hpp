#pragma once

#include "app/actions.hpp"
#include "app/documents.hpp"
#include "app/playback.hpp"
#include "play/naturalist.hpp"
#include "sharing/gallery.hpp"
#include "ui/dialogs/cards.hpp"
#include "view/image.hpp"

#include <map>

namespace corpuscle {

/// The built-in worlds, the user's favourites, creatures, and recent files and autosaves.
class LibraryDialog {
public:
    LibraryDialog(Editor& editor, Playback& playback, Documents& documents, StampTool& stampTool,
                  Naturalist& naturalist, Notices& notices, const Preferences& preferences, Perform perform)
        : editor_(editor), playback_(playback), documents_(documents), stampTool_(stampTool), naturalist_(naturalist),
          notices_(notices), preferences_(preferences), perform_(std::move(perform)) {}

    void open();

    /// Each returns false once the user has chosen a world.
    bool draw();

private:
    bool drawGallery();
    bool drawFavourites();
    bool drawCreatures();
    bool drawKept(CardGrid& grid, std::span<const Favourite> kept, std::string_view help);
    bool drawArenaChoice();
    /// Adds it to the entrants, or takes it off.
    void enter(KeptCreature creature);
    std::string titleOf(const std::string& name) const;
    bool drawRecent();
    const Target* textureOf(const std::string& key, const Image& image);

    Editor& editor_;
    Playback& playback_;
    Documents& documents_;
    StampTool& stampTool_;
    Naturalist& naturalist_;
    Notices& notices_;
    const Preferences& preferences_;
    Perform perform_;
    std::size_t page_ = 0;
    std::optional<std::vector<KeptCreature>> entrants_; ///< While creatures are being chosen for the arena.
    std::string problem_;
    std::vector<GalleryEntry> gallery_;
    std::vector<Image> thumbnails_;
    std::vector<std::pair<StampTool::Kept, Image>> creatures_; ///< The built-in ones.
    std::map<std::string, Target> textures_;
};

} // namespace corpuscle
