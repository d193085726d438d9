#include "edits/guests.hpp"
#include "sharing/creature_file.hpp"
#include "sharing/gallery.hpp"
#include "support/open_app.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {

namespace {

KeptCreature builtIn(std::string_view name) {
    const auto file = std::ranges::find(creatureFiles(), name, &EmbeddedFile::name);
    REQUIRE(file != creatureFiles().end());
    return parseCreature(file->content, name);
}

/// A window on another world, in which a swimmer has been clicked.
struct WithSwimmer : OpenApp {
    WithSwimmer() {
        const KeptCreature swimmer = builtIn("acorn.creature");
        app.editor.open(swimmer.origin, swimmer.view, swimmer.alone());
        catchUp();
        app.selection.pick({{}, swimmer.extent()});
        REQUIRE(app.stampTool.hasSelected());
    }
};

/// In lengths a step.
std::vector<double> speedsOfClumps(const World& world, std::size_t size) {
    std::vector<double> speeds;
    for (const CreatureBody& clump : findClumps(world).all) {
        if (10 * clump.size >= 9 * size && clump.size <= size) {
            speeds.push_back(clump.velocity.length() * world.rules.dt);
        }
    }
    return speeds;
}

} // namespace

TEST_CASE_METHOD(WithSwimmer, "a kept swimmer swims as before in another world after a restart, with undo and replay") {
    const std::size_t size = app.selection.members().size();
    const double speed = speedsOfClumps(stepped(world(), 300), size).at(0);
    app.documents.keepCreature("Nemo");
    app.close();

    Scene host = sceneOf("life", 3, 77);
    host.rules.width = host.rules.height = 40 * app.stampTool.selected().extent();
    host.rules.dt /= 2;
    host.rules.gain *= 1.5;
    OpenApp next(host);
    next.app.documents.open(loadCreatures(folders.creatures()).at(0).file);
    next.catchUp();
    const World before = next.world();
    for (const double row : {-0.3, 0.0, 0.3}) {
        next.app.stampTool.stampAt({0, row * host.rules.height});
    }
    next.catchUp();
    CHECK(next.world().rules.types.size() == before.rules.types.size() + world().rules.types.size());

    next.app.editor.send(command::Advance{300});
    next.catchUp();
    const World later = next.world();
    const std::vector<double> speeds = speedsOfClumps(later, size);
    CHECK(speeds.size() == 3);
    for (const double one : speeds) {
        CHECK(one == Approx(speed).epsilon(0.1));
    }

    next.press(kHomeKey);
    CHECK(next.world().step == 0);
    next.press(kEndKey);
    CHECK(next.world() == later);
    for (const std::size_t left : {2, 1, 0}) {
        next.press('Z', kCtrl);
        CHECK(next.world().particles.size() == 3 + left * size);
    }
    CHECK(next.world() == before);
}

TEST_CASE_METHOD(WithSwimmer, "a selected creature is duplicated, copied and pasted with no new types, and isolated") {
    const World before = world();
    const std::size_t size = app.selection.members().size();
    press('D', kCtrl);
    press('C', kCtrl);
    press('V', kCtrl);
    CHECK(world().particles.size() == before.particles.size() + 2 * size);
    CHECK(world().rules == before.rules);
    press('I');
    CHECK(world().particles.size() == size);
}

TEST_CASE_METHOD(OpenApp, "a creature of another law says why it cannot be stamped, and changes nothing") {
    const World before = world();
    desktop.text = creatureLine(builtIn("acorn.creature"));
    press('V', kCtrl);
    CHECK_THAT(notices(), mentions("it lives by the tent law, and this world has the lattice law"));
    CHECK(world() == before);
}

TEST_CASE_METHOD(OpenApp, "a damaged or foreign creature file is named, and changes nothing") {
    const std::string line = creatureLine(builtIn("acorn.creature"));
    std::string spoiled = line;
    spoiled[line.size() / 2] ^= 1;
    const std::string content =
        GENERATE_COPY(line.substr(0, line.size() / 2), spoiled, std::string(), std::string("<creature/>"));
    writeFileAtomically(scratch / "odd.creature", content);
    const World before = world();
    app.openDropped(scratch / "odd.creature");
    catchUp();
    CHECK_THAT(notices(), mentions("odd.creature: "));
    CHECK_FALSE(app.stampTool.held());
    CHECK(world() == before);
}

TEST_CASE_METHOD(OpenApp, "a new empty world keeps the rules") {
    const Rules rules = world().rules;
    press('N', kCtrl);
    CHECK(world().particles.empty());
    CHECK(world().rules == rules);
}

TEST_CASE("a guest stays whole through Respawn and the counts' sliders, also in a saved world") {
    const KeptCreature guest = builtIn("acorn.creature");
    Scene host = sceneOf("life", 200, 77);
    host.rules.width = host.rules.height = 40 * guest.extent();
    host.rules.lifeCycle.enabled = GENERATE(false, true);
    OpenApp open(host);
    open.app.stampTool.hold(std::make_shared<const KeptCreature>(guest));
    open.app.stampTool.stampAt({10 * guest.extent(), 0});
    open.app.documents.save(open.scratch / "a.corpuscle");
    open.app.documents.open(open.scratch / "a.corpuscle");
    open.catchUp();
    const auto checkGuest = [&](std::size_t own) {
        open.catchUp();
        const World guests = guestsOf(open.world());
        REQUIRE(guests.particles.size() == guest.world.particles.size());
        CHECK(open.world().particles.size() == own + guests.particles.size());
        CHECK(guests.ecosystem.living.size() == (host.rules.lifeCycle.enabled ? 1U : 0U));
        CHECK(findClumps(guests).all.at(0).radius == Approx(findClumps(guest.world).all.at(0).radius).epsilon(0.02));
        CHECK_NOTHROW(stepped(open.world(), 1));
    };

    open.press('R');
    checkGuest(200);
    for (const std::size_t count : {2000, 1500}) {
        SceneDraft draft{open.app.editor.scene()};
        draft.stretch = resizeWorld(draft.scene, count);
        open.app.editor.change(draft);
        checkGuest(count);
    }
    SceneDraft draft{open.app.editor.scene()};
    resizeTypes(draft.scene, draft.scene.rules.types.size() + 1);
    open.app.editor.change(draft);
    open.press('R');
    checkGuest(1500);
}

TEST_CASE("what a world's own types turn into is no guest") {
    Rules rules = sceneOf("life", 200).rules;
    for (const std::size_t type : {1, 2, 3}) {
        rules.types[type].spawn.count = 0;
    }
    for (ParticleType& type : rules.types) {
        type.products.clear();
    }
    rules.types[2].products = {1};
    rules.reactions = {{.from = 0, .products = {2}}};
    CHECK(guestTypes(rules) == TypeSet(0b1000));
}

} // namespace corpuscle::test
