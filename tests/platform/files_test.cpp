#include "support/files.hpp"

namespace corpuscle::test {

TEST_CASE("a file is replaced at the commit, and not before") {
    const ScratchFolder folder;
    writeFileAtomically(folder / "a", "old");
    {
        AtomicFile abandoned(folder / "a");
        abandoned.write(std::string(100'000, 'x'));
        CHECK(contentOf(folder / "a") == "old");
    }
    CHECK(contentOf(folder / "a") == "old");
    writeFileAtomically(folder / "a", "new");
    CHECK(contentOf(folder / "a") == "new");
    CHECK(folder.files() == 1);
}

TEST_CASE("a save keeps a link and the file's permissions", "[posix]") {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    writeFileAtomically(folder / "a", "old");
    fs::permissions(folder / "a", fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("a", folder / "link");
    writeFileAtomically(folder / "link", "new");
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(contentOf(folder / "a") == "new");
    CHECK(fs::status(folder / "a").permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("a name may be in any script") {
    const ScratchFolder folder;
    const std::string name = "Пруд 池 🦠.toml";
    writeFileAtomically(folder / name, "text");
    const std::filesystem::path found = std::filesystem::directory_iterator(folder / "")->path();
    CHECK((found.filename().u8string() == u8"Пруд 池 🦠.toml"));
    CHECK(contentOf(found.string()) == "text");
}

TEST_CASE("a full path starts at the root, and has no detours") {
    namespace fs = std::filesystem;
    CHECK(fullPath("absent/../a") == fullPath(fs::current_path()) / "a");
#ifdef _WIN32
    CHECK(fullPath("//server/share/a/../b").string() == R"(\\server\share\b)");
#endif
}

TEST_CASE("one file is known by each of its names, also before it is written", "[posix]") {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    fs::create_directory_symlink(".", folder / "here");
    fs::create_symlink("a", folder / "link");
    for (int isWritten = 0; isWritten < 2; ++isWritten) {
        CHECK(isSameFile(folder / "a", folder / "./here/link"));
        CHECK_FALSE(isSameFile(folder / "a", folder / "b"));
        writeFileAtomically(folder / "a", "text");
    }
    fs::create_hard_link(folder / "a", folder / "b");
    CHECK(isSameFile(folder / "a", folder / "b"));
    CHECK_FALSE(isSameFile("/dev/null", "/dev/null"));
}

TEST_CASE("a lock is held by one at a time") {
    const ScratchFolder folder;
    auto lock = FileLock::tryAcquire(folder / "lock");
    CHECK(lock);
    CHECK_FALSE(FileLock::tryAcquire(folder / "lock"));
    lock.reset();
    CHECK(FileLock::tryAcquire(folder / "lock"));
}

TEST_CASE("a path that cannot be read or written is named with the cause") {
    const ScratchFolder folder;
    CHECK_THROWS_WITH(checkWritable(folder / "no/a"), mentions("no/a: No such file"));
    CHECK_THROWS_WITH(checkWritable(folder / ""), mentions("Is a directory"));
    CHECK_THROWS_WITH(openDocument(folder / "absent"), mentions("absent: No such file"));
    checkWritable(folder / "fine");
    CHECK(folder.files() == 0);
}

TEST_CASE("the limit on a file's size follows from its content") {
    const ScratchFolder folder;
    const std::string padding(kMaxSceneBytes, ' ');
    writeFileAtomically(folder / "scene", fixture("scene-format-1.toml") + padding);
    CHECK_THROWS_WITH(openDocument(folder / "scene"), mentions("limit of 4 MB"));
    writeFileAtomically(folder / "table", "x,y\n1,2" + padding);
    CHECK(openDocument(folder / "table").world.particles.size() == 1);
}

} // namespace corpuscle::test
