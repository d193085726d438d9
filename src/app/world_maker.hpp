#pragma once

#include "app/background.hpp"
#include "play/fresh_seed.hpp"
#include "play/notices.hpp"
#include "store/palette_shelf.hpp"
#include "store/preferences.hpp"

namespace corpuscle {

/// Starts random worlds. Each keeps what the user chose of the look, the speed and the colours of the last.
class WorldMaker {
public:
    struct Look {
        View view;
        std::vector<ParticleType> types;
    };

    WorldMaker(Editor& editor, const Preferences& preferences, const PaletteShelf& palettes, Notices& notices,
               std::function<void()> wake)
        : editor_(editor), preferences_(preferences), palettes_(palettes), notices_(notices),
          searches_(std::move(wake)) {}
    WorldMaker(const WorldMaker&) = delete;
    WorldMaker& operator=(const WorldMaker&) = delete;
    ~WorldMaker() { wantsSurprise_ = false; }

    void runRecipe(const Recipe& recipe, std::uint64_t seed);
    void respawn();

    /// Looks for a world that is not dull, which a later update starts.
    void seekSurprise();
    bool isSeeking() const { return searches_.unfinished() > 0; }
    /// Call it for each frame.
    void update();

private:
    void start(Scene scene);

    Editor& editor_;
    const Preferences& preferences_;
    const PaletteShelf& palettes_;
    Notices& notices_;
    std::map<Epoch, Look> untouched_;         ///< Of each world, as it was made or opened.
    std::atomic<bool> wantsSurprise_ = false; ///< Clearing it drops the search that is under way.
    Background searches_;
};

} // namespace corpuscle
