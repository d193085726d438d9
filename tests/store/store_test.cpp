#include "sharing/snapshot.hpp"
#include "store/autosave.hpp"
#include "store/favourites.hpp"
#include "store/folders.hpp"
#include "store/preferences.hpp"
#include "support/files.hpp"

namespace corpuscle::test {
namespace {

WorldFile smallColony(std::uint64_t seed) {
    Recipe recipe = usualRecipe(RecipeKind::Colony);
    recipe.particles = 50;
    return worldFileOf(makeScene(recipe, seed));
}

void autosaveColony(Autosave& autosave, std::uint64_t seed) {
    const WorldFile document = smallColony(seed);
    autosave.save(document.origin, document.view, document.world);
}

} // namespace

TEST_CASE("two open windows keep separate autosaves, which are offered once they close") {
    const ScratchFolder scratch;
    {
        Autosave first(scratch / "saves");
        Autosave second(scratch / "saves");
        autosaveColony(first, 1);
        autosaveColony(second, 2);
        autosaveColony(first, 3);
        CHECK(Autosave(scratch / "saves").earlier().empty());
    }
    const Autosave next(scratch / "saves");
    REQUIRE(next.earlier().size() == 2);
    const std::uint64_t a = openDocument(next.earlier()[0]).world.seed;
    const std::uint64_t b = openDocument(next.earlier()[1]).world.seed;
    CHECK(std::min(a, b) == 2);
    CHECK(std::max(a, b) == 3);
}

TEST_CASE("only the oldest autosaves go, and never a user's own file") {
    const ScratchFolder scratch;
    makeFolder(scratch / "saves");
    writeFileAtomically(scratch / "saves/mine.corpuscle", "kept");
    constexpr std::size_t kWindows = 7;
    constexpr std::size_t kKept = 4;
    const WorldFile one = smallColony(0);
    const std::size_t bytes = encodeSnapshot(one.origin, one.view, one.world).size();
    const DiskBudget budget =
        GENERATE_COPY(DiskBudget{.worlds = kKept}, DiskBudget{.bytes = kKept * bytes + bytes / 2});
    for (std::size_t window = 0; window < kWindows; ++window) {
        for (const auto& file : filesIn(scratch / "saves", kSnapshotExtension)) { // Clocks of file systems are coarse.
            std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - std::chrono::hours(1));
        }
        Autosave autosave(scratch / "saves", budget);
        autosaveColony(autosave, window);
    }
    const Autosave next(scratch / "saves");
    REQUIRE(next.earlier().size() == kKept);
    CHECK(openDocument(next.earlier().front()).world.seed == kWindows - 1);
    CHECK(describeAge(next.earlier()[2]) == "2 hours ago");
    CHECK(filesIn(scratch / "saves", kSnapshotExtension).size() == kKept + 1);
    CHECK(contentOf(scratch / "saves/mine.corpuscle") == "kept");
}

TEST_CASE("a damaged autosave or an unusable folder does not stop the start") {
    const ScratchFolder scratch;
    writeFileAtomically(scratch / "window-1.corpuscle", "\x89 not a world");
    const Autosave afterDamage(scratch / "");
    REQUIRE(afterDamage.earlier().size() == 1);
    CHECK_THROWS_AS(openDocument(afterDamage.earlier()[0]), Error);
    CHECK(previewOf(afterDamage.earlier()[0]).name == "Cannot be read");

    Autosave blocked(scratch / "window-1.corpuscle/below");
    CHECK(blocked.earlier().empty());
    CHECK_THROWS_AS(autosaveColony(blocked, 1), Error);
}

TEST_CASE("favourites never replace each other, whatever their names") {
    const ScratchFolder scratch;
    WorldFile document = smallColony(7);
    document.origin.name = "../a/b: \"c\"";
    const Favourite first = keepFavourite(scratch / "kept", document.origin, document.view, document.world);
    const Favourite second = keepFavourite(scratch / "kept", document.origin, document.view, document.world);
    CHECK(first.file != second.file);
    CHECK(first.file.parent_path() == scratch / "kept");

    removeFavourite(first.file);
    const std::vector<Favourite> left = loadFavourites(scratch / "kept");
    REQUIRE(left.size() == 1);
    CHECK((left[0].thumbnail == second.thumbnail));
    CHECK((openDocument(left[0].file).world == document.world));
}

TEST_CASE("settings read back as they were saved") {
    const ScratchFolder scratch;
    Preferences saved{ThemeChoice::Light, EffectsChoice::Fine, "Ember", 64, false};
    saved.noteRecent("/worlds/b.toml");
    saved.noteRecent("/worlds/мир \"a\".toml");
    saved.noteRecent("/worlds/b.toml");
    REQUIRE(saved.recentFiles.size() == 2);
    savePreferences(scratch / "new/settings.toml", saved);
    std::vector<std::string> complaints;
    CHECK((loadPreferences(scratch / "new/settings.toml", complaints) == saved));
    CHECK((loadPreferences(scratch / "missing.toml", complaints) == Preferences{}));
    CHECK(complaints.empty());
}

TEST_CASE("a wrong setting is named, and the others still count") {
    const ScratchFolder scratch;
    writeFileAtomically(scratch / "settings.toml", "\xef\xbb\xbftheme = \"Light\"\r\nhistory_megabytes = -4\r\n");
    std::vector<std::string> complaints;
    CHECK((loadPreferences(scratch / "settings.toml", complaints) == Preferences{.theme = ThemeChoice::Light}));
    REQUIRE(complaints.size() == 1);
    CHECK(complaints[0].find(":2: history_megabytes must be a whole number from 1") != std::string::npos);
}

TEST_CASE("the settings, the autosave and the favourite that format 1 wrote open whole") {
    const ScratchFolder scratch;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(fixturePath("format-1"))) {
        const std::string copy = scratch / entry.path().lexically_relative(fixturePath("format-1")).string();
        // MinGW's filesystem::copy takes any two folders for the same one.
        entry.is_directory() ? makeFolder(copy) : writeFileAtomically(copy, contentOf(entry.path().string()));
    }
    std::vector<std::string> complaints;
    CHECK((loadPreferences(scratch / "settings.toml", complaints) ==
           Preferences{ThemeChoice::Light, EffectsChoice::Fast, "Plankton", 64, false}));
    CHECK(complaints.empty());

    const WorldFile autosaved = openDocument(Autosave(scratch / "autosaves").earlier().at(0));
    CHECK(autosaved.origin.name == "classic 7");
    CHECK(autosaved.world.particles.size() == 24);
    CHECK(previewOf(Autosave(scratch / "autosaves").earlier().at(0)).name == "classic 7");
    const Favourite favourite = loadFavourites(scratch / "favourites").at(0);
    CHECK(favourite.thumbnail.width == 256);
    CHECK((openDocument(favourite.file).world == autosaved.world));
}

TEST_CASE("settings that cannot be read are never replaced, and keys that are not understood stay") {
    const ScratchFolder scratch;
    writeFileAtomically(scratch / "settings.toml", "theme = light");
    CHECK_THROWS_WITH(savePreferences(scratch / "settings.toml", {}), mentions("settings.toml"));
    CHECK(contentOf(scratch / "settings.toml") == "theme = light");

    writeFileAtomically(scratch / "settings.toml", "theme = 'lihgt'\nlater = 3");
    savePreferences(scratch / "settings.toml", {.showsHints = false});
    CHECK_THAT(contentOf(scratch / "settings.toml"),
               mentions("lihgt") && mentions("later") && mentions("hints = false"));
}

TEST_CASE("the draft and the lock that a killed window left are cleared, once no other is open") {
    const ScratchFolder scratch;
    std::optional<Autosave> open(std::in_place, scratch / "");
    autosaveColony(*open, 1);
    writeFileAtomically(scratch / "window-0.lock", "");
    writeFileAtomically(scratch / ".corpuscle-0.tmp", "half");
    const Autosave beside(scratch / "");
    CHECK(std::filesystem::exists(scratch / ".corpuscle-0.tmp"));
    open.reset();
    const Autosave alone(scratch / "");
    CHECK(scratch.files() == 2); // The autosave and its lock.
}

TEST_CASE("saving the settings changes only their values, and keeps every comment") {
    const ScratchFolder scratch;
    const std::string file = scratch / "settings.toml";
    writeFileAtomically(file, "# Für mich\r\ntheme   = \"dark\" # by night\r\n\r\n"
                              "recent_files = [ # mine\r\n 'é#.toml', # old\r\n] # end\r\npalette = 'Émber' # "
                              "warm\r\n[later]\r\nx = 1 # one");
    Preferences saved{.theme = ThemeChoice::Light, .palette = "it's \"new\"\n", .showsHints = false};
    saved.noteRecent(scratch / "мир.toml");
    savePreferences(file, saved);

    const std::string text = contentOf(file);
    CHECK_THAT(text, mentions("# Für mich\r\ntheme   = 'light' # by night\r\n\r\n") && mentions("# mine\r\n") &&
                         mentions("# old\r\n") && mentions("] # end\r\n") &&
                         mentions("\" # warm\r\n[later]\r\nx = 1 # one") && !mentions("#.toml"));
    std::vector<std::string> complaints;
    CHECK((loadPreferences(file, complaints) == saved));
    savePreferences(file, saved);
    CHECK(contentOf(file) == text);
}

} // namespace corpuscle::test
