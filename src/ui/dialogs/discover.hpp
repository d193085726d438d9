#pragma once

#include "app/playback.hpp"
#include "explore/discovery.hpp"
#include "render/canvas.hpp"
#include "ui/dialogs/cards.hpp"

#include <deque>

namespace corpuscle {

/// A grid of the best worlds that a search has found, alive, from which one can be opened or bred.
class DiscoverDialog {
public:
    DiscoverDialog(Editor& editor, Playback& playback, int threads, bool hasSoftwareRenderer)
        : editor_(editor), playback_(playback), threads_(threads), hasSoftwareRenderer_(hasSoftwareRenderer) {}

    void open();
    void close();

    /// Returns false once the user has chosen a world.
    bool draw(float pixelsPerPoint);

private:
    struct Tile {
        Target picture{Target::Depth::Byte};
        std::shared_ptr<const World> shown;
    };

    void search(decltype(SearchRequest::source) source, std::string subject);
    void searchRecipeOf(const Scene& scene);
    void drawControls(const Findings& findings);
    void drawBreeding();
    void refreshTiles(const Findings& findings, ImVec2 size);

    void drawPick(const Find& find, float width);

    Editor& editor_;
    Playback& playback_;
    int threads_;
    bool hasSoftwareRenderer_;
    std::unique_ptr<Discovery> discovery_; ///< Its threads start when the dialog first opens.
    std::unique_ptr<Canvas> canvas_;
    SearchRequest request_;
    std::string subject_; ///< What is being searched, for the status line.
    Recipe searchedRecipe_;
    double distance_ = FromMutations{}.distance;
    std::vector<std::shared_ptr<const Scene>> parents_;
    std::deque<Tile> tiles_;
    std::size_t nextTile_ = 0;
};

} // namespace corpuscle
