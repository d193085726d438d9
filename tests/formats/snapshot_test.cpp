#include "formats/csv_writer.hpp"
#include "sharing/bytes.hpp"
#include "sharing/snapshot.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

constexpr const char* kPlain = "snapshot-format-1.corpuscle";
constexpr const char* kLiving = "snapshot-format-2.corpuscle";

/// Format 1 or 2 as a careless program might write it: with a wrong value, and with checksums that match.
template <class Whole>
std::string withValue(std::string bytes, std::size_t header, std::size_t offset, Whole value) {
    storeWhole<std::endian::little>(&bytes[offset], value);
    storeWhole<std::endian::little>(&bytes[header - 4], checksumOf(bytes.substr(0, header - 4)));
    storeWhole<std::endian::little>(&bytes[bytes.size() - 4],
                                    checksumOf(bytes.substr(header, bytes.size() - header - 4)));
    return bytes;
}

template <class Whole>
std::string forgedSnapshot(std::size_t offset, Whole value, const std::string& name = kPlain) {
    return withValue(fixture(name), name == kPlain ? 52 : 60, offset, value);
}

std::string resaved(const std::string& name) {
    return encodeWorldFile(opened(fixture(name)), Form::Snapshot);
}

} // namespace

TEST_CASE("the snapshot and the picture of format 1 open with the particles that were saved") {
    const WorldFile document = opened(fixture(GENERATE(as<std::string>(), kPlain, "picture-format-1.png")));
    CHECK(document.scene() == opened(fixture("scene-format-1.toml")).scene());
    CHECK(document.world.step == 20);
    CHECK(document.world.seed == 7);
    std::string table;
    writeParticleCsv(document.world, [&](std::string_view text) { table += text; });
    CHECK(table == fixture("saved-particles.csv"));
}

TEST_CASE("what a release saved goes on as it did there, also after another save") {
    const auto [file, later] = GENERATE(table<std::string, std::string>({{"life.corpuscle", "life"},
                                                                         {"life.png", "life"},
                                                                         {"life-line.txt", "life"},
                                                                         {"precise.corpuscle", "precise"}}));
    CAPTURE(file);
    const WorldFile saved = opened(fixture("format-2/" + file));
    const World world = stepped(saved.world, static_cast<int>(saved.moment));
    const WorldFile again = opened(encodeSnapshot(saved.origin, saved.view, world));
    CHECK(again.scene() == saved.scene());
    CHECK((again.world == world));
    CHECK(encodeWorldFile({.world = stepped(again.world, 200)}, Form::Table) ==
          fixture("format-2/" + later + "-200-later.csv"));
}

TEST_CASE("a column that format 2 left short opens whole") {
    const World whole = opened(fixture(kLiving)).world;
    const std::size_t types = whole.rules.types.size();
    const std::size_t creatures = 8 * (7 + types * types + types) * whole.ecosystem.living.size();
    const std::size_t count = whole.particles.size();
    std::string bytes = fixture(kLiving);
    const std::size_t ownersEnd = bytes.size() - 4 - creatures;
    storeWhole<std::endian::little>(&bytes[ownersEnd - 4 * count - 8], std::uint64_t{count - 1});
    bytes.erase(ownersEnd - 4, 4);
    const World world = opened(withValue(bytes, 60, 48, std::uint64_t{32 + 4 * (count - 1) + creatures})).world;
    CHECK(world.particles.creature.size() == count);
    CHECK(world.particles.creature.back() == kFree);
}

TEST_CASE("a chunk that is unknown, missing or of the wrong length is refused by name") {
    const auto chunk = [](const std::string& tag, const std::string& content) {
        std::string bytes = tag + std::string(8 - tag.size(), ' ');
        appendWhole<std::endian::little>(bytes, std::uint64_t{content.size()});
        appendWhole<std::endian::little>(bytes, checksumOf(bytes += content));
        return bytes;
    };
    const std::string bytes = encodeSnapshot({}, {}, {.rules = emptySpace()});
    CHECK_THAT(refusalOf(replaced(bytes, chunk("end", ""), chunk("wings", "") + chunk("end", ""))),
               mentions("wings") && mentions("newer"));
    CHECK_THAT(refusalOf(replaced(bytes, chunk("vx", ""), "")), mentions("lacks the part \"vx\""));
    CHECK_THAT(refusalOf(replaced(bytes, chunk("vx", ""), chunk("vx", "1234"))), mentions("\"vx\" is too long"));
    CHECK_THAT(refusalOf(replaced(bytes, chunk("vx", ""), chunk("x", ""))), mentions("twice"));
}

TEST_CASE("the snapshot of format 2 opens with its creatures") {
    const WorldFile document = opened(fixture(kLiving));
    std::string table;
    writeParticleCsv(document.world, [&](std::string_view text) { table += text; });
    CHECK(table == fixture("saved-creatures.csv"));
}

TEST_CASE("an ecosystem that is saved and resumed equals the unbroken one, before and after founding") {
    WorldFile start = opened(fixture(kLiving));
    start.world = spawnWorld(start.scene().rules, 5);
    const int steps = GENERATE(0, 50, 203);
    const World resumed = opened(encodeSnapshot({}, {}, stepped(start.world, steps, 2))).world;
    const World unbroken = stepped(start.world, 300);
    CHECK(unbroken.ecosystem.nextId > 3);
    CHECK((stepped(resumed, 300 - steps, 3) == unbroken));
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
    const World resumed = opened(encodeSnapshot({}, {}, stepped(start, 6, 2))).world;
    CHECK(resumed.nextId > start.nextId);
    CHECK(stepped(resumed, 6, 3) == stepped(start, 12, 1));
}

TEST_CASE("a snapshot keeps an empty world, and the view") {
    const Scene scene{.name = "void", .rules = emptySpace(), .view = {.x = 3, .span = 40, .trails = 1}};
    const WorldFile document = opened(encodeSnapshot(originOf(scene), scene.view, {.rules = scene.rules}));
    CHECK(document.scene() == scene);
    CHECK(document.world.particles.empty());
}

TEST_CASE("a snapshot that is cut or altered anywhere is refused") {
    const std::string bytes = GENERATE(fixture(kPlain), fixture(kLiving), resaved(kLiving));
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
    const std::size_t count = opened(fixture(kPlain)).world.particles.size();
    const std::size_t ids = fixture(kPlain).size() - 4 - 29 * count;
    CHECK_THAT(refusalOf(forgedSnapshot(8, std::uint32_t{4})), mentions("format 4") && mentions("newer"));
    CHECK_THAT(refusalOf(forgedSnapshot(12, ~std::uint32_t{0})), mentions("cut short"));
    CHECK_THAT(refusalOf(forgedSnapshot(16, std::uint64_t{1} << 62U)), mentions("the limit is 8000000"));
    CHECK_THAT(refusalOf(forgedSnapshot(40, std::uint64_t{1})), mentions("the next id is 1"));
    CHECK_THAT(refusalOf(forgedSnapshot(ids + 8 * count, std::uint8_t{2})), mentions("there are 2 types"));
    CHECK_THAT(refusalOf(forgedSnapshot(ids + 9 * count, std::uint32_t{0x7fc00000})), mentions("finite position"));
    CHECK_THAT(refusalOf(forgedSnapshot(ids + 25 * count, std::uint32_t{0})), mentions("has no mass"));
    const ParticleId second = opened(fixture(kPlain)).world.particles.id[1];
    CHECK_THAT(refusalOf(forgedSnapshot(ids, second)), mentions("two particles"));
}

TEST_CASE("no value of a creature is trusted for its checksum") {
    const World world = opened(fixture(kLiving)).world;
    const std::size_t types = world.rules.types.size();
    const std::size_t each = 8 * (7 + types * types + types);
    const std::size_t first = fixture(kLiving).size() - 4 - each * world.ecosystem.living.size();
    const std::size_t owners = first - 4 * world.particles.size();
    const auto refusal = [](std::size_t offset, std::uint64_t value) {
        return refusalOf(forgedSnapshot(offset, value, kLiving));
    };
    CHECK_THAT(refusal(48, ~0ULL), mentions("cut short"));
    CHECK_THAT(refusal(owners - 32, 0), mentions("the next creature's id is 0"));
    CHECK_THAT(refusal(owners - 16, 1ULL << 60U), mentions("need more bytes"));
    CHECK_THAT(refusal(owners - 16, 1), mentions("follow its last creature"));
    CHECK_THAT(refusal(owners - 8, 1ULL << 60U), mentions("but has only"));
    CHECK_THAT(refusal(owners, 77), mentions("are alive"));
    CHECK_THAT(refusal(first + each, world.ecosystem.living[0].id), mentions("above the one before"));
    CHECK_THAT(refusal(first + 8, 1000), mentions("impossible ancestry"));
    CHECK_THAT(refusal(first + 40, world.step + 1), mentions("is born at step"));
    CHECK_THAT(refusal(first + 48, 33), mentions("a genome has 33 types"));
    CHECK_THAT(refusal(first + 56, std::bit_cast<std::uint64_t>(std::nan(""))),
               mentions("needs its offsets from -1 to 1"));
}

TEST_CASE("settings change a snapshot's rules and keep its particles") {
    const std::string bytes = fixture(kPlain);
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
