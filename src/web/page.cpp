#include "web/page.hpp"

#include "model/type_table.hpp"
#include "play/fresh_seed.hpp"
#include "sharing/gallery.hpp"
#include "sharing/share_line.hpp"
#include "sharing/snapshot.hpp"
#include "view/slider_scale.hpp"
#include "web/page_files.hpp"
#include "web/summaries.hpp"

#include <fmt/core.h>

namespace corpuscle {

void Page::resize(Vec2 pixels, double textHeight) {
    pixels_ = pixels;
    pointer_.textHeight = textHeight;
}

double Page::work(double seconds) {
    // A world is seen before its first step, which may be long.
    return session_ && drawnEpoch_ == editor().frame().state->epoch ? editor().work(seconds) : HUGE_VAL;
}

Js Page::frame(double seconds, bool mustDraw) {
    if (!session_) {
        return Js::null();
    }
    watchPace(seconds);
    session_->refresh();
    drawnEpoch_ = editor().frame().state->epoch;
    editor().takeLeftWorlds(); // The page has no list of recent ones.
    if (editor().world().particles.size() > kMaxPageParticles && !editor().isPaused()) {
        editor().setPaused(true);
        post({fmt::format("The world is paused, since it has outgrown the page's {} particles.",
                          withCommas(kMaxPageParticles)),
              true});
    }
    pointer_.seconds = std::clamp(seconds, 1e-3, 0.1);
    session_->gestures.obey(pointer_);
    session_->moveCamera(pixels_, std::min(seconds, 0.1), editor().isPaused());
    if (canvas_) {
        canvas_->draw(session_->currentShot(), mustDraw);
    }
    return summarizeFrame(*session_);
}

Js Page::takeNews() {
    Js panel = Js::null();
    if (session_) {
        for (const Notices::Posted& posted : session_->notices.posted()) {
            post(posted.notice);
        }
        session_->notices.clear();
        Scene scene = editor().scene();
        if (opened_.first != editor().epoch()) {
            opened_ = {editor().epoch(), scene};
        }
        scene.view = {.stepsPerSecond = scene.view.stepsPerSecond, .cut = scene.view.cut}; // The panel has no camera.
        const auto last = static_cast<TypeIndex>(scene.rules.types.size() - 1);
        cell_ = {std::min(cell_.row, last), std::min(cell_.column, last)};
        if (std::pair wanted(std::move(scene), cell_); wanted != shown_) {
            panel = summarizePanel(wanted.first, opened_.second, cell_);
            shown_ = std::move(wanted);
        }
    }
    Js notices = arrayOf(std::exchange(news_, {}), [this](const Notice& notice) {
        offer_ = notice.accept ? notice.accept : offer_;
        return objectOf({{"text", notice.text}, {"isError", notice.isError}, {"offer", notice.offer}});
    });
    return objectOf({{"panel", panel}, {"notices", notices}, {"showsHistory", std::exchange(showsHistory_, false)}});
}

void Page::begin(WorldFile file, Journey journey, bool isPaused) {
    isPaused = isPaused || file.still;
    if (session_) {
        std::ranges::for_each(file.notes, [this](const std::string& note) { post({note}); });
        editor().open(std::move(file));
    } else {
        session_ = std::make_unique<Session>(std::move(file), 1, nullptr, std::move(journey));
        session_->showHistory = [this] { showsHistory_ = true; };
        editor().send(command::HistoryBytes{std::size_t{128} << 20U});
    }
    editor().setPaused(isPaused);
    editor().catchUp();
    opened_ = {editor().epoch(), editor().scene()};
    untouchedAt_ = {editor().epoch(), editor().frame().history.undoable};
    link_.clear();
    isFirstWorld_ = false;
}

bool Page::isUntouched() {
    return editor().isCaughtUp() && untouchedAt_ == std::pair(editor().epoch(), editor().frame().history.undoable);
}

template <class Read>
bool Page::openWith(Read read) {
    try {
        begin(read());
        return true;
    } catch (const TooLarge& refusal) {
        post({refusal.what(), true, "Try " + withCommas(kThinnedParticles), [this, scene = refusal.scene]() mutable {
                  resizeWorld(scene, kThinnedParticles);
                  begin(worldFileOf(SharedScene{scene}));
              }});
        return false;
    }
}

bool Page::open(std::string bytes, const std::string& source) {
    return openWith([&] { return openOnPage(std::move(bytes), source); });
}

bool Page::openLink(const std::string& text) {
    const bool isOpen = openWith([&] { return openLinkOnPage(text, "this link"); });
    link_ = isOpen ? text : link_;
    return isOpen;
}

bool Page::openGalleryScene(const std::string& id) {
    return openWith([&] { return worldFileOf(SharedScene{findGalleryScene(id).value_or(Scene{})}); });
}

bool Page::openFirst() {
    return isFirstWorld_ = openGalleryScene(std::string(kFirstScene));
}

void Page::watchPace(double seconds) {
    constexpr double kPatience = 3.0;
    constexpr double kSecondsOfTrial = 15.0; // Of the world's. After that the visitor has begun to watch it.
    const double pace = editor().frame().stepsPerSecond;
    const double wanted = editor().view().stepsPerSecond;
    isFirstWorld_ = isFirstWorld_ && static_cast<double>(editor().world().step) < kSecondsOfTrial * wanted;
    secondsBehind_ = pace > 0.0 && pace < 0.75 * wanted && seconds < 1.0 ? secondsBehind_ + seconds : 0.0;
    if (secondsBehind_ > kPatience) {
        secondsBehind_ = 0.0;
        fitFirstWorld(pace);
    }
}

void Page::fitFirstWorld(double pace) {
    constexpr double kLeastShare = 0.4; // A smaller one has too few creatures for a food web.
    Scene scene = editor().scene();
    if (!isFirstWorld_ || !isUntouched() || scene.view.stepsPerSecond != opened_.second.view.stepsPerSecond) {
        return;
    }
    const double share = std::clamp(0.85 * pace / scene.view.stepsPerSecond, kLeastShare, 1.0);
    resizeWorld(scene, static_cast<std::size_t>(share * static_cast<double>(spawnCount(scene.rules))));
    const Tool tool =
        std::exchange(session_, nullptr)->brush.tool; // Undo should not lead to the one that was too slow.
    begin(worldFileOf(SharedScene{std::move(scene)}));
    session().brush.tool = tool;
}

bool Page::resume(const Js& kept) {
    WorldFile file = openOnPage(kept["snapshot"].as<std::string>(), "the kept world");
    Journey journey;
    if (const auto line = kept["moment"].as<std::string>(); !line.empty()) {
        SharedScene shared = parseShareLine(line);
        journey = Journey(std::move(shared.scene));
        std::ranges::for_each(shared.edits, [&](TimedEdit& edit) { journey.add(std::move(edit)); });
    }
    begin(std::move(file), std::move(journey), kept["isPaused"].as<bool>());
    editor().resolver().owesWrap = kept["owesWrap"].as<bool>();
    link_ = kept["link"].as<std::string>();
    return true;
}

Js Page::keep() {
    editor().catchUp();
    const bool isAsLinked = !link_.empty() && isUntouched();
    Js kept = objectOf({{"address", isAsLinked ? link_ : linkToStart(editor()).line}});
    if (!editor().frame().destination) {
        kept.set("world", objectOf({{"snapshot", snapshot()},
                                    {"moment", linkToMoment(editor()).line},
                                    {"link", isAsLinked ? link_ : ""},
                                    {"isPaused", editor().isPaused()},
                                    {"owesWrap", editor().resolver().owesWrap}}));
    }
    return kept;
}

void Page::newRules(const std::string& recipe) {
    const Recipe usual = usualRecipe(recipe);
    if (!session_) {
        begin(worldFileOf(SharedScene{makeScene(usual, freshSeed())}));
        return;
    }
    Recipe own = recipeOf(editor().scene());
    own.particles = std::min(own.particles, kMaxPageParticles);
    editor().restart(corpuscle::newRules(editor().scene(), own.kind == usual.kind ? own : usual, freshSeed()));
    editor().setPaused(false);
}

void Page::respawn() {
    editor().respawn();
    editor().setPaused(false);
}

void Page::beginGesture() {
    editor().beginUndoGroup();
    beforeGesture_ = editor().scene();
}

void Page::set(const std::string& key, const std::function<double(const PageControl&)>& valueFor) {
    SceneDraft draft{editor().scene()};
    std::vector<PageControl> controls = controlsOf(draft.scene, opened_.second);
    std::ranges::move(controlsOf(draft.scene, opened_.second, cell_), std::back_inserter(controls));
    if (const auto control = std::ranges::find(controls, key, &ParameterInfo::key); control != controls.end()) {
        control->set(draft, valueFor(*control));
        editor().change(std::move(draft));
    }
}

void Page::slide(const std::string& key, double place) {
    set(key, [&](const PageControl& control) {
        return control.isSwitch ? std::round(place) : valueOnSlider(control, place);
    });
}

void Page::nudge(const std::string& key, int presses) {
    set(key, [&](const PageControl& control) { return nudged(control, control.value, presses); });
}

void Page::acceptOffer(const std::string& key) {
    SceneDraft draft{editor().scene()};
    if (const Need* need = unmetNeed(key, draft.scene.rules)) {
        meetNeed(draft.scene, *need);
        editor().change(std::move(draft));
    }
}

void Page::chooseCell(int row, int column) {
    const auto within = [&](int type) {
        return static_cast<TypeIndex>(
            std::clamp<int>(type, 0, static_cast<int>(editor().scene().rules.types.size()) - 1));
    };
    cell_ = {within(row), within(column)};
}

void Page::dragCell(double share) {
    if (const std::vector<PageControl> before = controlsOf(beforeGesture_, opened_.second, cell_); !before.empty()) {
        slide(std::string(before[0].key), placeOnSlider(before[0], before[0].value) + share);
    }
}

void Page::seek(double share) {
    editor().setPaused(true);
    editor().send(command::Seek{editor().frame().history.tickAt(kUnitInterval.clamp(share))});
}

void Page::useTool(const std::string& tool, const std::string& terrain) {
    for (const ToolInfo& info : toolInfos()) {
        session().brush.tool = info.label == tool ? info.tool : session().brush.tool;
    }
    for (const auto& [kind, label, help] : LandTool::kKinds) {
        session().brush.land.kind = label == terrain ? kind : session().brush.land.kind;
    }
}

void Page::point(const Js& pixel, bool isLeftDown, bool isOtherDown) {
    const auto obey = [&] {
        pointer_.seconds = 1e-3;
        session().gestures.obey(pointer_);
    };
    const bool changes = pointer_.isLeftDown != isLeftDown || pointer_.isOtherDown != isOtherDown;
    pointer_.pixel = pixel.isNull() ? std::nullopt : std::optional(pixel.as<Vec2>());
    if (changes && (pointer_.isLeftDown || pointer_.isOtherDown)) { // The last move may have had no frame.
        obey();
    }
    pointer_.isLeftDown = isLeftDown;
    pointer_.isOtherDown = isOtherDown;
    if (changes) {
        obey();
    }
}

/// At once, since a pinch must stay under the fingers.
void Page::zoom(double factor, Vec2 pixel) {
    session().rig.zoom(editor().view(), editor().world(), factor, pixel);
    session().rig.cut();
    session().moveCamera(pixels_, 0.0, true);
}

void Page::toggleFollowing() {
    Selection& selection = session().selection;
    const bool follows = !session().rig.subject();
    if (const std::optional<Lineage> lineage = selection.creature()) {
        selection.select(*lineage, follows);
    } else if (const std::optional<ParticleId> particle = selection.particle()) {
        session().rig.follow(editor().view(), follows ? std::optional(Subject{*particle}) : std::nullopt);
    }
}

Js Page::history(const std::string& chart, double family, Vec2 size) {
    session().naturalist.chosen = static_cast<CreatureId>(family);
    return summarizeHistory(session(), chart, size);
}

void Page::visit(std::size_t event) {
    session().naturalist.visit(session().naturalist.present().history.events->at(event));
}

Js Page::link(bool leadsToMoment) {
    const Link link = leadsToMoment ? linkToMoment(editor()) : linkToStart(editor());
    return objectOf({{"line", link.line}, {"remark", link.remark}, {"step", link.step}});
}

Js Page::snapshot() {
    editor().catchUp();
    return toJsArray(encodeSnapshot(editor().frame().state->origin, editor().view(), editor().world()));
}

void Page::accept() {
    if (const std::function<void()> offer = std::exchange(offer_, nullptr)) {
        offer();
    }
}

} // namespace corpuscle
