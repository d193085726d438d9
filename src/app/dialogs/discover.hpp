#pragma once

#include "app/canvas.hpp"
#include "app/dialogs/cards.hpp"
#include "explore/discovery.hpp"

#include <deque>

namespace corpuscle {

struct App;

/// A grid of the best worlds that a search has found, alive, from which one can be opened or bred.
class DiscoverDialog {
public:
    void open(App& app);
    void close();

    /// Returns false once the user has chosen a world.
    bool draw(App& app);

private:
    struct Tile {
        Target picture{Target::Depth::Byte};
        std::shared_ptr<const World> shown;
    };

    void search(decltype(Quest::source) source, std::string subject);
    void searchRecipeOf(const Scene& scene);
    void drawControls(App& app, const Findings& findings);
    void drawBreeding(App& app);
    void refreshTiles(const App& app, const Findings& findings, ImVec2 size);

    /// Returns whether the mouse is on the button, and not on the rest of the card.
    bool drawPick(const Find& find, const Hotspot& card);

    std::unique_ptr<Discovery> discovery_; ///< Its threads start when the dialog first opens.
    std::unique_ptr<Canvas> canvas_;
    Quest quest_;
    std::string subject_; ///< What is being searched, for the status line.
    Recipe searchedRecipe_;
    double distance_ = FromMutations{}.distance;
    std::vector<std::shared_ptr<const Scene>> parents_;
    std::deque<Tile> tiles_;
    std::size_t nextTile_ = 0;
};

} // namespace corpuscle
