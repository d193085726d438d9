#pragma once

#include "app/background.hpp"
#include "app/keeper.hpp"
#include "formats/document.hpp"
#include "store/autosave.hpp"
#include "store/favourites.hpp"
#include "store/preferences.hpp"
#include "view/shot.hpp"

namespace corpuscle {

inline constexpr std::string_view kSceneExtension = ".toml";

/// Where the user's own things are kept.
struct UserFolders {
    std::filesystem::path data;
    std::filesystem::path settings;

    std::filesystem::path settingsFile() const { return settings / "settings.toml"; }
    std::filesystem::path autosaves() const { return data / "autosaves"; }
    std::filesystem::path favourites() const { return data / "favourites"; }
    std::filesystem::path creatures() const { return data / "creatures"; }
    std::filesystem::path palettes() const { return data / "palettes"; }
};

/// Opens and saves for the window, off its thread. Each outcome becomes a notice, and a failure changes nothing.
class Documents {
public:
    Documents(UserFolders folders, Editor& editor, Keeper& keeper, Preferences& preferences, Notices& notices,
              std::function<void()> wake);

    /// A creature does not replace the world: an opened one is held for stamping, and a pasted one is put in.
    void open(const std::filesystem::path& path);
    void paste(std::string text);

    /// A name that ends in kSceneExtension gets only the rules, one in kCreatureExtension the selected creature, and
    /// any other the whole world. Throws Error if that creature is missing.
    void save(const std::filesystem::path& path);
    void exportPicture(const std::filesystem::path& path, Shot shot);
    void exportTable(const std::filesystem::path& path, std::string text);

    void keepAsFavourite();
    /// The one that is held or selected.
    void keepCreature(const std::string& name);

    /// These serve both worlds and creatures.
    void renameFavourite(const std::filesystem::path& file, std::string name);
    void forgetFavourite(const std::filesystem::path& file);
    void findFavourites();
    const std::vector<Favourite>& favourites() const { return favourites_; }
    const std::vector<Favourite>& creatures() const { return creatures_; }

    const std::vector<std::filesystem::path>& earlierAutosaves() const { return autosave_.earlier(); }

    bool offersResume = false; ///< The last of the earlier autosaves.

    /// Reports what has finished, and keeps the autosave and the settings up to date. Call it at least every second.
    void update();

    /// Autosaves, and waits until all is written.
    void close();

    bool isBusy() const { return jobs_.unfinished() > 0; }

private:
    /// The world as it is shown now, safe to read on any thread.
    struct Capture {
        std::shared_ptr<const State> state;
        View view;

        Document document() const { return {state->origin, view, state->world}; }
    };

    Capture capture() const { return {editor_.frame().state, editor_.view()}; }
    Capture captureWithEveryEdit();
    void show(Document document, const std::string& what, const std::string& source);
    void openOrbits(const std::shared_ptr<const std::string>& table, const std::string& source);
    Background::Completion savedTo(const std::filesystem::path& path, std::optional<std::string> note = {});
    void autosave(Clock::duration unlessSavedWithin);
    void keepPreferences(bool evenIfUnchanged);
    void report() { notices_.guardEach(jobs_.takeCompletions()); }

    UserFolders folders_;
    Editor& editor_;
    Keeper& keeper_;
    Preferences& preferences_;
    Notices& notices_;
    Preferences keptPreferences_;
    std::vector<Favourite> favourites_;
    std::vector<Favourite> creatures_;
    Autosave autosave_;
    Clock::time_point openedAt_ = Clock::now();
    Clock::time_point autosavedAt_ = Clock::now();
    std::weak_ptr<const State> autosaved_;
    View autosavedView_;
    std::optional<Epoch> autosaveFailsIn_; ///< The user is told once for each world.
    bool preferencesAreUnsaved_ = false;
    Background jobs_; ///< Last, so that its jobs end before what they use.
};

} // namespace corpuscle
