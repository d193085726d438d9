#include "play/session.hpp"

#include <utility>

namespace corpuscle {

Session::Session(WorldFile start, int threads, std::function<void()> onNews, Journey journey)
    : notices(std::exchange(start.notes, {})),
      editor(std::move(start), threads, std::move(onNews), std::move(journey)) {}

void Session::refresh() {
    editor.refresh();
    if (std::exchange(shownEpoch_, editor.frame().state->epoch) != editor.frame().state->epoch) {
        rig.cut();
        selection.clear(); // Ids mean nothing in another world.
        notices.clearErrors();
        trailLog_ = editor.openedTrail();
    }
    ride_.update(editor.frame().world(), rig.subject());
    trailLog_.record(ride_.seen(), editor.view());
    for (Notice& notice : editor.takeNotices()) {
        notices.post(std::move(notice));
    }
    if (std::optional<Notice> news = travelWatch_.news(editor.frame())) {
        notices.post(std::move(*news));
    }
    selection.update();
    naturalist.update();
}

void Session::moveCamera(Vec2 pixels, double seconds, bool isPaused) {
    const World& world = editor.world();
    if (!isPaused && !editor.frame().destination) { // A link's camera should be there on arrival.
        rig.wander(world.rules, editor.view(), seconds);
    }
    rig.update(world, *editor.frame().census, editor.view(), pixels, editor.lag() * world.rules.dt, seconds);
}

Shot Session::currentShot() const {
    Shot shot{editor.frame().world(), editor.frame().census, editor.view(), rig.camera(), trailLog_, editor.lag()};
    shot.sketch = brush.land.sketch();
    if (!shot.sketch && !editor.isCaughtUp() && editor.epoch() == shownEpoch_) { // Or a new stroke would blink.
        shot.sketch = editor.scene().rules.land;
    }
    ride_.apply(shot);
    return shot;
}

} // namespace corpuscle
