#include "app/documents.hpp"

#include "formats/picture.hpp"
#include "history/words.hpp"
#include "media/painter.hpp"
#include "platform/files.hpp"
#include "sharing/creature_file.hpp"
#include "sharing/snapshot.hpp"
#include "store/folders.hpp"
#include "text/text.hpp"

#include <utility>

namespace corpuscle {

namespace {

WorldFile worldFileOf(const Capture& capture) {
    return {capture.state->origin, capture.view, capture.state->world};
}

} // namespace

Documents::Documents(UserFolders folders, Editor& editor, StampTool& stampTool, Preferences& preferences,
                     Notices& notices, std::function<void()> wake)
    : folders_(std::move(folders)), editor_(editor), stampTool_(stampTool), preferences_(preferences),
      notices_(notices), wake_(wake), keptPreferences_(preferences),
      autosaver_(folders_.autosaves(), editor, notices, wake), jobs_(std::move(wake)) {}

Capture Documents::captureWithEveryEdit() {
    editor_.catchUp();
    return editor_.capture();
}

void Documents::open(const std::filesystem::path& path) {
    jobs_.start([this, path, now = editor_.capture()]() -> Background::Completion {
        const WorldFile current = worldFileOf(now);
        WorldFile opened = openDocument(path, &current);
        const bool isAutosave = path.parent_path() == folders_.autosaves();
        auto past = isAutosave ? loadPast(path, opened.world) : EarlierWorlds{};
        return [this, path, isAutosave, document = std::move(opened), past = std::move(past)]() mutable {
            if (document.creature) {
                stampTool_.hold(
                    std::make_shared<const KeptCreature>(creatureIn(document)->named(path.stem().string())));
                return;
            }
            const std::string summary = summarySince(document.world, 0, document.view.stepsPerSecond);
            show(std::move(document), isAutosave ? "Resumed an earlier world" : "Opened " + path.filename().string(),
                 std::move(past));
            if (!summary.empty()) {
                notices_.post({summary, false, "History", showHistory});
            }
            if (!isAutosave && path.parent_path() != folders_.favourites()) {
                preferences_.noteRecent(path);
            }
        };
    });
}

void Documents::paste(std::string text) {
    jobs_.start([this, text = std::move(text), now = editor_.capture()]() -> Background::Completion {
        const WorldFile current = worldFileOf(now);
        return [this, document = openPasted(text, &current)]() mutable {
            document.creature ? stampTool_.paste(creatureIn(document)) : show(std::move(document), "Pasted");
        };
    });
}

void Documents::show(WorldFile document, const std::string& what, EarlierWorlds past) {
    std::vector<std::string> notes = std::move(document.notes);
    editor_.open(std::move(document), std::move(past));
    notices_.post({what + ". Undo brings back the world before it."});
    for (std::string& note : notes) {
        notices_.post({std::move(note)});
    }
}

void Documents::exportText(const std::filesystem::path& path, std::string text) {
    jobs_.start([this, path, text = std::move(text)]() -> Background::Completion {
        writeFileAtomically(path, text);
        return [this, path] { notices_.post({"Saved " + path.string()}); };
    });
}

Background::Completion Documents::savedTo(const std::filesystem::path& path, std::optional<std::string> note) {
    return [this, path, note = std::move(note)] {
        preferences_.noteRecent(path);
        notices_.post({"Saved " + path.string()});
        if (note) {
            notices_.post({*note});
        }
    };
}

Background::Completion Documents::savedRulesTo(const std::filesystem::path& path, const Capture& capture) {
    const auto saveWhole = [this, path, capture] {
        jobs_.start([this, path, capture] {
            const auto whole = unusedPath(fullPath(path).parent_path(), path.stem().string(), kSnapshotExtension);
            saveSnapshot(whole, capture.state->origin, capture.view, capture.state->world);
            return savedTo(whole);
        });
    };
    return [this, path, saveWhole] {
        preferences_.noteRecent(path);
        notices_.post({fmt::format("Saved only the rules to {}. It opens at the start, without the particles and "
                                   "creatures of this moment.",
                                   path.string()),
                       false, "Save the whole world too", saveWhole});
    };
}

void Documents::save(const std::filesystem::path& path) {
    if (lowercase(path.extension().string()) == kCreatureExtension) {
        jobs_.start([this, path, kept = stampTool_.inHand().named(path.stem().string())] {
            saveCreature(path, kept);
            return savedTo(path);
        });
        return;
    }
    jobs_.start([this, path, now = captureWithEveryEdit()] {
        saveWorldFile(path, worldFileOf(now));
        return lowercase(path.extension().string()) == kSceneExtension ? savedRulesTo(path, now) : savedTo(path);
    });
}

void Documents::exportPicture(const std::filesystem::path& path, const Shot& shown) {
    View view = shown.view; // It opens again as it is seen, wherever a camera that moves would be by then.
    view.x = kAnyNumber.clamp(shown.camera.centre.x);
    view.y = kAnyNumber.clamp(shown.camera.centre.y);
    view.span = kNotNegative.clamp(shown.camera.span);
    view.follow = false;
    Shot shot = shown.resizedTo(pictureSizeOf(view));
    const auto progress = std::make_shared<Export>();
    progress->name = path.filename().string();
    std::erase_if(exports_, [](const auto& one) { return one.expired(); });
    exports_.emplace_back(progress);
    jobs_.start([this, path, progress, view, shot = std::move(shot), now = editor_.capture()] {
        const Image image = paint(shot, 0, [&](double share) {
            if (const int percent = static_cast<int>(100.0 * share); progress->percentPainted < percent) {
                progress->percentPainted = percent;
                wake_();
            }
        });
        progress->percentPainted = 100;
        const bool isRide = shot.world.get() != &now.state->world; // Then the trails are those that the rider saw.
        return savedTo(
            path, savePicture(path, image, now.state->origin, view, now.state->world, isRide ? TrailLog() : shot.past));
    });
}

std::string Documents::exportProgress() const {
    for (const auto& one : exports_) {
        if (const auto progress = one.lock()) {
            const int percent = progress->percentPainted;
            return percent < 100 ? fmt::format("Painting {}: {}%", progress->name, percent)
                                 : fmt::format("Compressing and writing {}...", progress->name);
        }
    }
    return {};
}

void Documents::keepAsFavourite() {
    jobs_.start([this, now = captureWithEveryEdit()]() -> Background::Completion {
        return [this, favourite = keepFavourite(folders_.favourites(), now.state->origin, now.view, now.state->world)] {
            favourites_.insert(favourites_.begin(), favourite);
            notices_.post({"Kept " + favourite.file.stem().string() +
                           " among the gallery's favourites, where you can rename it."});
        };
    });
}

void Documents::keepCreature(const std::string& name) {
    notices_.guard([&] { keepCreature(stampTool_.inHand().named(name)); });
}

void Documents::keepCreature(KeptCreature creature) {
    jobs_.start([this, kept = std::move(creature)]() -> Background::Completion {
        return [this, file = corpuscle::keepCreature(folders_.creatures(), kept)] {
            notices_.post({"Kept " + file.stem().string() + " among the gallery's creatures."});
        };
    });
}

void Documents::renameFavourite(const std::filesystem::path& file, std::string name) {
    jobs_.start([this, file, name = std::move(name)]() -> Background::Completion {
        corpuscle::renameFavourite(file, name);
        return [this] { findFavourites(); };
    });
}

void Documents::forgetFavourite(const std::filesystem::path& file) {
    jobs_.start([this, file]() -> Background::Completion {
        removeFavourite(file);
        return [this] { findFavourites(); };
    });
}

void Documents::findFavourites() {
    jobs_.start([this]() -> Background::Completion {
        return [this, worlds = loadFavourites(folders_.favourites()),
                kept = loadCreatures(folders_.creatures())]() mutable {
            favourites_ = std::move(worlds);
            creatures_ = std::move(kept);
        };
    });
}

bool Documents::update() {
    const bool hasReported = report();
    const bool hasAutosaved = autosaver_.update();
    offersResume = offersResume && editor_.frame().history.undoable == 0 && !earlierAutosaves().empty();
    if (jobs_.unfinished() == 0) {
        keepPreferences(false);
    }
    return hasReported || hasAutosaved || !exportProgress().empty();
}

void Documents::close() {
    autosaver_.close(); // First, since an export may take longer than the system allows for closing.
    jobs_.wait();
    report();
    keepPreferences(preferencesAreUnsaved_);
    jobs_.wait();
    report();
}

void Documents::keepPreferences(bool evenIfUnchanged) {
    if (std::exchange(keptPreferences_, preferences_) != preferences_ || evenIfUnchanged) {
        preferencesAreUnsaved_ = true;
        jobs_.start([this, file = folders_.settingsFile(), preferences = preferences_]() -> Background::Completion {
            savePreferences(file, preferences);
            return [this] { preferencesAreUnsaved_ = false; };
        });
    }
}

} // namespace corpuscle
