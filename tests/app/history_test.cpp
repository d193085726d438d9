#include "edits/arena.hpp"
#include "history/chronicler.hpp"
#include "store/folders.hpp"
#include "store/past_folder.hpp"
#include "support/open_app.hpp"
#include "support/webs.hpp"

namespace corpuscle::test {
namespace {

using namespace std::chrono_literals;

struct LivingApp : OpenApp {
    LivingApp() : OpenApp(quickWeb()) {}

    void run(std::uint64_t steps) {
        app.editor.send(command::Advance{steps});
        catchUp();
    }

    /// The birth of the species that arose last.
    Event lastBirth() const {
        const std::vector<Event>& events = *app.naturalist.present().history.events;
        const auto found = std::ranges::find(events.rbegin(), events.rend(), EventKind::NewSpecies, &Event::kind);
        REQUIRE(found != events.rend());
        return *found;
    }

    /// Goes to a step of the past, and stays there.
    void goTo(std::uint64_t step) {
        app.editor.send(command::Visit{step, 0});
        app.editor.setPaused(true);
        catchUp();
    }
};

} // namespace

TEST_CASE_METHOD(LivingApp,
                 "a visit follows the parent and then the first of the species, also after New rules and undo") {
    run(3000);
    const NaturalHistory history = world().history;
    press('G');
    press('Z', kCtrl);
    CHECK(world().history == history);
    const Event birth = lastBirth();
    app.naturalist.visit(birth);
    app.editor.setPaused(true);
    catchUp();
    CHECK(world().step < birth.step);
    CHECK(app.naturalist.present().history == history);
    run(birth.step - world().step);
    REQUIRE(app.selection.creature());
    CHECK(app.selection.creature().value_or(Lineage({})).id() == birth.family);
    CHECK(app.rig.subject());
}

TEST_CASE_METHOD(LivingApp, "after a quit and a resume, the past replays as it was, on both sides of an edit") {
    run(2500);
    const Particles early = world().particles;
    run(300);
    app.editor.apply(DealFate{world().ecosystem.living[0].id, Fate::Killed});
    run(2500);
    const Particles late = world().particles;
    run(300);
    const World last = world();
    app.close();

    App next(desktop, folders, worldFileOf(sceneOf("colony", 10)), 1);
    const auto settle = [&] {
        next.editor.setPaused(true);
        for (int calm = 0; calm < 3; next.update()) {
            calm =
                next.documents.isBusy() || !next.editor.isCaughtUp() || next.editor.frame().isCatchingUp ? 0 : calm + 1;
        }
    };
    settle();
    next.documents.open(filesIn(folders.autosaves(), ".corpuscle").front());
    settle();
    CHECK(next.editor.world() == last);
    CHECK_THAT(next.notices.posted().back().notice.text, mentions("species arose"));
    for (const auto& [step, particles] : {std::pair(2500U, early), std::pair(5300U, late)}) {
        next.editor.send(command::Visit{step, 0});
        settle();
        CHECK(next.editor.world().step == step);
        CHECK(next.editor.world().particles == particles);
    }
    next.editor.send(command::Advance{300});
    settle();
    CHECK(next.editor.world() == last);
}

TEST_CASE_METHOD(LivingApp, "steps that were undone and redone can be visited, and undoing a name keeps the present") {
    run(1000);
    app.editor.beginUndoGroup();
    app.editor.apply(DealFate{world().ecosystem.living[0].id, Fate::Killed});
    run(500);
    const Particles middle = world().particles;
    run(500);
    press('Z', kCtrl);
    run(100);
    press('Z', kCtrl | kShift);
    app.naturalist.rename(lastBirth().family, "Nessie");
    run(100);
    press('Z', kCtrl);
    CHECK(world().step == 2100);
    CHECK(findSpecies(world().history, lastBirth().family)->name != "Nessie");
    goTo(1500);
    CHECK(world().particles == middle);
}

TEST_CASE_METHOD(LivingApp, "quitting during a visit saves the present") {
    run(2000);
    app.naturalist.visit(lastBirth());
    app.editor.setPaused(true);
    catchUp();
    app.close();
    CHECK(openDocument(filesIn(folders.autosaves(), ".corpuscle").front()).world.step == 2000);
}

TEST_CASE_METHOD(LivingApp, "a moment that the timeline does not hold is refused in words") {
    app.editor.open({}, {}, grownWeb(3000));
    catchUp();
    CHECK_FALSE(app.naturalist.canVisit(lastBirth()));
    goTo(lastBirth().step);
    CHECK_THAT(notices(), mentions("no longer be reached"));
    CHECK(world().step == 3000);
}

TEST_CASE_METHOD(LivingApp, "a rename is one undo, and a stamped creature keeps its name") {
    run(1500);
    const CreatureId family = lastBirth().family;
    const std::string name = findSpecies(world().history, family)->name;
    app.naturalist.rename(family, " Nessie ");
    catchUp();
    app.editor.stamp(
        {std::make_shared<const KeptCreature>(bringBack(world(), {}, *findSpecies(world().history, family)))});
    catchUp();
    CHECK_THAT(world().history.species->back()->name, Catch::StartsWith("Nessie"));
    CHECK(world().history.species->back()->family == world().ecosystem.living.back().id);
    CHECK(*world().history.edits == std::vector<std::uint64_t>{1500});
    press('Z', kCtrl);
    press('Z', kCtrl);
    CHECK(findSpecies(world().history, family)->name == name);
}

TEST_CASE_METHOD(LivingApp, "the world pauses at a chosen kind of event, and a return is told what happened") {
    app.naturalist.pausesAt = nameOf(EventKind::NewSpecies);
    app.perform(Action::Hurry);
    while (notices().find("Paused") == std::string::npos) {
        app.update();
    }
    catchUp();
    CHECK(app.playback.isPaused());
    app.naturalist.noteInput(Clock::now() + 4min);
    CHECK_THAT(notices(), mentions("While you were away: in "));
}

TEST_CASE("in an arena a creature that can eat beats one that cannot") {
    const World world = grownWeb(1500);
    const auto grazer = std::ranges::find(*world.history.species, false, [](const auto& one) { return one->hunts; });
    REQUIRE(grazer != world.history.species->end());
    std::vector<KeptCreature> creatures(2, bringBack(world, {}, **grazer).named("Fed"));
    creatures[0].origin.name = "Starved"; // A hunter with nothing smaller about.
    creatures[0].world.ecosystem.living[0].genome.hunts = 1;
    for (KeptCreature& creature : creatures) {
        creature.world.rules.lifeCycle.hunterShare = 0.01;
    }
    Simulation simulation(makeArena(creatures, 1), 1);
    while (!verdictOf(simulation.world())) {
        simulation.step();
    }
    CHECK(verdictOf(simulation.world()) == "Fed wins the arena, as the last one alive.");
    CHECK(simulation.world().history.species->size() == 2);
    CHECK_THROWS_WITH(makeArena(std::span(creatures).first(1), 1), mentions("2 to 4"));
}

TEST_CASE("the past beside an autosave stays within its budget") {
    const ScratchFolder folder;
    World world = grownWeb(100);
    std::vector<PastMoment> moments;
    for (std::uint64_t step = 1000; step < 900'000; step += 1000) {
        moments.push_back({step, 900'000, false, 0, [&world, step] {
                               World then = world;
                               then.step = step;
                               return std::optional(then);
                           }});
    }
    world.step = 900'000;
    keepPast(folder / "window-1.corpuscle", world, moments, {.bytesEach = 1'000'000});
    std::uintmax_t bytes = 0;
    for (const auto& file : std::filesystem::directory_iterator(folder / "window-1.past")) {
        bytes += file.file_size();
    }
    CHECK(bytes <= 1'000'000);
    const EarlierWorlds past = loadPast(folder / "window-1.corpuscle", world);
    REQUIRE(past.size() >= 5);
    CHECK(past.front().first.step == 1000);
    trimPasts(folder / "", {});
    CHECK_FALSE(std::filesystem::exists(folder / "window-1.past"));
}

} // namespace corpuscle::test
