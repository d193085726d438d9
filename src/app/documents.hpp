#pragma once

#include "app/autosaver.hpp"
#include "app/background.hpp"
#include "formats/opening.hpp"
#include "play/stamp_tool.hpp"
#include "store/favourites.hpp"
#include "store/preferences.hpp"
#include "view/shot.hpp"

#include <atomic>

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
    Documents(UserFolders folders, Editor& editor, StampTool& stampTool, Preferences& preferences, Notices& notices,
              std::function<void()> wake);

    /// A creature does not replace the world: an opened one is held for stamping, and a pasted one is put in.
    void open(const std::filesystem::path& path);
    void paste(std::string text);

    /// A name that ends in kSceneExtension gets only the rules, one in kCreatureExtension the selected creature, and
    /// any other the whole world. Throws Error if that creature is missing.
    void save(const std::filesystem::path& path);
    /// At the size that its view names.
    void exportPicture(const std::filesystem::path& path, const Shot& shown);
    void exportText(const std::filesystem::path& path, std::string text);

    void keepAsFavourite();
    /// The one that is held or selected.
    void keepCreature(const std::string& name);
    void keepCreature(KeptCreature creature);

    /// These serve both worlds and creatures.
    void renameFavourite(const std::filesystem::path& file, std::string name);
    void forgetFavourite(const std::filesystem::path& file);
    void findFavourites();
    const std::vector<Favourite>& favourites() const { return favourites_; }
    const std::vector<Favourite>& creatures() const { return creatures_; }

    const std::vector<std::filesystem::path>& earlierAutosaves() const { return autosaver_.earlier(); }

    Autosaver& autosaver() { return autosaver_; }
    bool offersResume = false;         ///< The last of the earlier autosaves.
    std::function<void()> showHistory; ///< Offered with a world that has one.

    /// Reports what has finished, and keeps the autosave and the settings up to date. Call it at least every second.
    /// Returns whether there is something new to show.
    bool update();

    /// Autosaves, and waits until all is written.
    void close();

    bool isBusy() const { return jobs_.unfinished() > 0 || autosaver_.isBusy(); }
    /// How far the picture that is being exported has come. Empty if there is none.
    std::string exportProgress() const;

private:
    Capture captureWithEveryEdit();
    void show(WorldFile document, const std::string& what, EarlierWorlds past = {});
    Background::Completion savedTo(const std::filesystem::path& path, std::optional<std::string> note = {});
    Background::Completion savedRulesTo(const std::filesystem::path& path, const Capture& capture);
    void keepPreferences(bool evenIfUnchanged);
    bool report() { return notices_.guardEach(jobs_.takeCompletions()); }

    UserFolders folders_;
    Editor& editor_;
    StampTool& stampTool_;
    Preferences& preferences_;
    Notices& notices_;
    std::function<void()> wake_;
    Preferences keptPreferences_;
    std::vector<Favourite> favourites_;
    std::vector<Favourite> creatures_;
    Autosaver autosaver_;
    struct Export {
        std::string name;
        std::atomic<int> percentPainted = 0;
    };
    std::vector<std::weak_ptr<const Export>> exports_; ///< Each lives as long as its job.
    bool preferencesAreUnsaved_ = false;
    Background jobs_; ///< Last, so that its jobs end before what they use.
};

} // namespace corpuscle
