#include "io/bytes.hpp"
#include "io/csv_writer.hpp"
#include "io/snapshot.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

constexpr std::size_t kHeader = 52;

/// The fixture as a careless program might write it: with a wrong value, and with checksums that match.
template <class Whole>
std::string forgedSnapshot(std::size_t offset, Whole value) {
    std::string bytes = fixture("snapshot-format-1.corpuscle");
    storeWhole<std::endian::little>(&bytes[offset], value);
    storeWhole<std::endian::little>(&bytes[kHeader - 4], checksumOf(bytes.substr(0, kHeader - 4)));
    storeWhole<std::endian::little>(&bytes[bytes.size() - 4],
                                    checksumOf(bytes.substr(kHeader, bytes.size() - kHeader - 4)));
    return bytes;
}

} // namespace

TEST_CASE("the snapshot and the picture of format 1 open with the particles that were saved") {
    const Document document = opened(fixture(GENERATE("snapshot-format-1.corpuscle", "picture-format-1.png")));
    CHECK(document.scene == opened(fixture("scene-format-1.toml")).scene);
    CHECK(document.world.step == 20);
    CHECK(document.world.seed == 7);
    std::string table;
    writeParticleCsv(document.world, [&](std::string_view text) { table += text; });
    CHECK(table == fixture("saved-particles.csv"));
}

TEST_CASE("a run that is saved and resumed equals the unbroken one, under every law and solver") {
    const auto [law, method, g] = GENERATE(table<Law, Method, double>({{Law::Lattice, Method::Grid, 0},
                                                                       {Law::Tent, Method::Direct, 0.1},
                                                                       {Law::Flat, Method::Auto, 0},
                                                                       {Law::None, Method::Tree, 0.1}}));
    Rules rules = randomRules(law, 3, 1);
    rules.method = method;
    rules.g = g;
    rules.reach = rules.softening = 3;
    rules.drift = 0.5;
    rules.decay = true;
    rules.types[0].halfLife = 0.5;
    rules.types[0].products = {1, 2};
    const World start = scatteredWorld(rules, 300, 9, 1.0);
    const World resumed = opened(encodeSnapshot({}, stepped(start, 6, 2))).world;
    CHECK(resumed.nextId > start.nextId);
    CHECK(stepped(resumed, 6, 3) == stepped(start, 12, 1));
}

TEST_CASE("a snapshot keeps an empty world, and the view") {
    const Scene scene{.name = "void", .rules = emptySpace(), .view = {.x = 3, .span = 40, .trails = 1}};
    const Document document = opened(encodeSnapshot(scene, {.rules = scene.rules}));
    CHECK(document.scene == scene);
    CHECK(document.world.particles.empty());
}

TEST_CASE("a snapshot that is cut or altered anywhere is refused") {
    const std::string bytes = fixture("snapshot-format-1.corpuscle");
    for (std::size_t place = 1; place < bytes.size(); ++place) {
        CAPTURE(place);
        CHECK_THAT(refusalOf(bytes.substr(0, place)), mentions("cut short"));
        std::string altered = bytes;
        altered[place] ^= 0x10;
        CHECK_THAT(refusalOf(altered), mentions("damaged") || mentions("newer"));
    }
    CHECK_THAT(refusalOf(bytes + "x"), mentions("damaged"));
    CHECK_THAT(refusalOf(replaced(bytes, "\r\n", "\n")), mentions("as text"));
}

TEST_CASE("no value in a snapshot is trusted for its checksum") {
    const std::size_t count = opened(fixture("snapshot-format-1.corpuscle")).world.particles.size();
    const std::size_t ids = fixture("snapshot-format-1.corpuscle").size() - 4 - 29 * count;
    CHECK_THAT(refusalOf(forgedSnapshot(8, std::uint32_t{2})), mentions("format 2") && mentions("newer"));
    CHECK_THAT(refusalOf(forgedSnapshot(12, ~std::uint32_t{0})), mentions("cut short"));
    CHECK_THAT(refusalOf(forgedSnapshot(16, std::uint64_t{1} << 62U)), mentions("the limit is 8000000"));
    CHECK_THAT(refusalOf(forgedSnapshot(40, std::uint64_t{1})), mentions("the next id is 1"));
    CHECK_THAT(refusalOf(forgedSnapshot(ids + 8 * count, std::uint8_t{2})), mentions("there are 2 types"));
    CHECK_THAT(refusalOf(forgedSnapshot(ids + 9 * count, std::uint32_t{0x7fc00000})), mentions("finite position"));
    CHECK_THAT(refusalOf(forgedSnapshot(ids + 25 * count, std::uint32_t{0})), mentions("mass above 0"));
    const ParticleId second = opened(fixture("snapshot-format-1.corpuscle")).world.particles.id[1];
    CHECK_THAT(refusalOf(forgedSnapshot(ids, second)), mentions("two particles"));
}

TEST_CASE("settings change a snapshot's rules and keep its particles") {
    const std::string bytes = fixture("snapshot-format-1.corpuscle");
    const World saved = opened(bytes).world;
    const World world = openBytes(bytes, "file", nullptr, std::vector<std::string>{"types.amber.mass=4"}).world;
    CHECK(world.rules.types[0].mass == 4);
    CHECK(world.step == saved.step);
    CHECK(world.particles.x == saved.particles.x);
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        CHECK(world.particles.mass[i] == (world.particles.type[i] == 0 ? 4.0F : 0.8F));
    }
}

} // namespace corpuscle::test
