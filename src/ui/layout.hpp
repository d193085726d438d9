#pragma once

#include "app/app.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/side_panel.hpp"

namespace corpuscle {

/// Places the panels around and over the world, and gives each the parts of the app that it uses.
class Layout {
public:
    /// `threads` is how many Discover may use, with 0 for every core.
    Layout(App& app, int threads, bool hasSoftwareRenderer);

    /// One frame of Dear ImGui, `seconds` after the last. Returns where the world goes.
    WorldArea draw(std::span<const KeyPress> keys, float pixelsPerPoint, double seconds);

    /// The world as it is to be shown now.
    Shot shot() const;

    double framesPerSecond = 0.0;

private:
    void obey(std::span<const KeyPress> keys);
    void drawTour(const WorldArea& area);
    void drawOverWorld(const Shot& shown, const WorldArea& area);
    void drawCaptions(const WorldArea& area, double seconds);
    void showCaptions();
    std::vector<Findable> findables();
    void showSpecies(CreatureId family);

    App& app_;
    Perform perform_ = [this](Action action) { app_.perform(action); };
    bool hasSoftwareRenderer_;
    bool showsTools_ = false;
    Captions captions_;
    SidePanel sidePanel_{app_, perform_, [this](CreatureId family) { showSpecies(family); }};
    Dialogs dialogs_;
};

} // namespace corpuscle
