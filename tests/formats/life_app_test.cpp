#include "formats/tent_rule.hpp"
#include "support/files.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <map>

namespace corpuscle::test {
namespace {

using ZipEntries = std::map<std::string, std::string>;

std::string zipOf(const ZipEntries& entries) {
    const ScratchFolder folder;
    zip_t* archive = zip_open((folder / "a.zip").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, text] : entries) {
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, text.data(), text.size(), 0), 0);
    }
    REQUIRE(zip_close(archive) == 0);
    return contentOf(folder / "a.zip");
}

ZipEntries wholeSave() {
    std::string particles = "x\ty\tvx\tvy\tcolor\r\n";
    Random random = randomFrom(1);
    for (int i = 0; i < 150; ++i) {
        const Vec2 place{random.uniform(), random.uniform()};
        particles += fmt::format("{}\t{}\t{:E}\t0.0\t{}\r\n", place.x, place.y, random.uniform(-0.1, 0.1), i % 2);
    }
    return {{"particles.tsv", particles},
            {"matrix.tsv", "0.5\t-0.25\n1.0\t0.125\n"},
            {"physics.toml", "boundaries = \"periodic\"\nradius = 0.1\nfriction = 0.9\nforce = 2\n"},
            {"img.png", "not read"}};
}

std::string saveWith(const std::string& name, const std::string& from, const std::string& to) {
    ZipEntries entries = wholeSave();
    entries[name] = replaced(entries[name], from, to);
    return zipOf(entries);
}

} // namespace

TEST_CASE("a particle-life-app save moves as it does in its own program") {
    const WorldFile document = opened(zipOf(wholeSave()));
    CHECK(document.notes.empty());
    const auto accelerate = [](Vec2 v, Vec2 force) { return v * std::pow(0.9, 60 * 0.02) + force * (0.1 * 2 * 0.02); };
    checkFollows(
        {1000, 0.02, {{0.5, -0.25}, {1, 0.125}}, {{0.03, 0.03}, {0.03, 0.03}}, {{0.1, 0.1}, {0.1, 0.1}}, accelerate},
        document.world, 40);
}

TEST_CASE("a save's particles keep their places, speeds and types") {
    const WorldFile document = opened(fixture("life-app.zip"));
    CHECK(document.world.particles.at(0) == Particle{0, 0, -250, 0, 10, 0, 1});
    CHECK(document.world.particles.type == std::vector<TypeIndex>{0, 1, 1});
    CHECK(document.scene().rules.types[1].spawn.count == 2);
}

TEST_CASE("any entry of a save may be missing, and each default is noted") {
    const unsigned present = GENERATE(range(0U, 8U));
    ZipEntries entries = wholeSave();
    std::vector<std::string> missing;
    unsigned bit = 1;
    for (const std::string name : {"particles.tsv", "matrix.tsv", "physics.toml"}) {
        if ((present & bit) == 0) {
            entries.erase(name);
            missing.push_back(name);
        }
        bit *= 2;
    }
    const WorldFile document = opened(zipOf(entries));
    CHECK(document.notes.size() == missing.size());
    for (const std::string& name : missing) {
        CHECK_THAT(notesOf(document), mentions("no " + name));
    }
    CHECK(document.world.particles.size() == ((present & 1U) != 0 ? 150 : 10000));
    CHECK(document.world.rules.types.size() == ((present & 3U) != 0 ? 2 : 6));
    CHECK(document.world.rules.rMax(0, 0) == ((present & 4U) != 0 ? 100 : 20));
}

TEST_CASE("a save that was unpacked and zipped again opens") {
    ZipEntries entries;
    for (const auto& [name, text] : wholeSave()) {
        entries["my save/" + name] = "\ufeff" + text;
        entries["__MACOSX/my save/._" + name] = "junk";
    }
    CHECK(opened(zipOf(entries)).world == opened(zipOf(wholeSave())).world);
    entries["other/Matrix.tsv"] = "1";
    CHECK_THAT(refusalOf(zipOf(entries)), mentions("the second matrix.tsv"));
}

TEST_CASE("clamped walls become bouncing ones, with a note") {
    const WorldFile document = opened(saveWith("physics.toml", "periodic", "clamped"));
    CHECK(document.world.rules.boundary == Boundary::Bounce);
    CHECK_THAT(notesOf(document), mentions("bounce"));
}

TEST_CASE("a wrong save is refused with its entry and its line") {
    CHECK_THAT(refusalOf(saveWith("matrix.tsv", "0.125", "oops")), mentions("matrix.tsv, line 2, column 2"));
    CHECK_THAT(refusalOf(saveWith("particles.tsv", "\t1\r", "\t2\r")), mentions("particles.tsv, line 3, column 5"));
    CHECK_THAT(refusalOf(saveWith("physics.toml", "0.9", "1.5")), mentions("physics.toml, line 3: friction is 1.5"));
    CHECK_THAT(refusalOf(zipOf({{"notes.txt", "a"}})), mentions("no save of particle-life-app"));
    CHECK_THAT(refusalOf(zipOf({{"xl/workbook.xml", "a"}})), mentions("save the sheet as CSV"));
    std::string bytes = zipOf(wholeSave());
    CHECK_THAT(refusalOf(bytes.substr(0, bytes.size() / 2)), mentions("cut short"));
    bytes[bytes.size() / 2] ^= 1;
    CHECK_THAT(refusalOf(bytes), mentions("particles.tsv cannot be unpacked"));
}

TEST_CASE("a zip is unpacked no further than the limit, whatever it claims") {
    std::string bytes = zipOf({{"matrix.tsv", std::string(kMaxSceneBytes + 1, ' ')}});
    CHECK_THAT(refusalOf(bytes), mentions("the limit is 4 MB"));
    bytes = replaced(bytes, std::string("\x01\x00\x40\x00", 4), std::string("\x01\x00\x00\x00", 4));
    CHECK_THAT(refusalOf(bytes), mentions("cannot be unpacked"));
}

TEST_CASE("a save's y points down") {
    const Particle particle =
        opened(zipOf({{"particles.tsv", "x\ty\tvx\tvy\tcolor\n0.5\t0.25\t0\t0.5\t0\n"}})).world.particles.at(0);
    CHECK(std::pair(particle.y, particle.vy) == std::pair(250.0F, -500.0F));
}

} // namespace corpuscle::test
