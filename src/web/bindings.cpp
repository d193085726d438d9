#include "sharing/picture_chunk.hpp"
#include "web/page.hpp"
#include "web/summaries.hpp"

#include <emscripten/bind.h>

namespace corpuscle {
namespace {

/// A call whose failure becomes a notice. It then returns false, 0 or undefined.
template <auto Call>
struct Guarded;

template <class Result, class... Arguments, Result (Page::*Call)(Arguments...)>
struct Guarded<Call> {
    static Result call(Page& page, Arguments... arguments) {
        try {
            return (page.*Call)(std::forward<Arguments>(arguments)...);
        } catch (const std::exception&) {
            page.post({failureOf([] { throw; }).value_or(""), true});
            return Result();
        }
    }
};

Js pictureWith(std::string png, const std::string& snapshot) {
    addWorldChunk(png, snapshot);
    return toJsArray(png);
}

} // namespace

EMSCRIPTEN_BINDINGS(page) {
    emscripten::function("choices", &summarizeChoices);
    emscripten::function("pictureWith", &pictureWith);
    emscripten::class_<Page>("Page")
        .constructor()
        .function("attach", &Page::attach)
        .function("detach", &Page::detach)
        .function("resize", &Page::resize)
        .function("open", &Guarded<&Page::open>::call)
        .function("openLink", &Guarded<&Page::openLink>::call)
        .function("openGalleryScene", &Guarded<&Page::openGalleryScene>::call)
        .function("openFirst", &Guarded<&Page::openFirst>::call)
        .function("resume", &Guarded<&Page::resume>::call)
        .function("fitFirstWorld", &Guarded<&Page::fitFirstWorld>::call)
        .function("newRules", &Guarded<&Page::newRules>::call)
        .function("respawn", &Guarded<&Page::respawn>::call)
        .function("beginGesture", &Guarded<&Page::beginGesture>::call)
        .function("slide", &Guarded<&Page::slide>::call)
        .function("nudge", &Guarded<&Page::nudge>::call)
        .function("acceptOffer", &Guarded<&Page::acceptOffer>::call)
        .function("chooseCell", &Guarded<&Page::chooseCell>::call)
        .function("dragCell", &Guarded<&Page::dragCell>::call)
        .function("undo", &Guarded<&Page::undo>::call)
        .function("redo", &Guarded<&Page::redo>::call)
        .function("togglePause", &Guarded<&Page::togglePause>::call)
        .function("seek", &Guarded<&Page::seek>::call)
        .function("useTool", &Guarded<&Page::useTool>::call)
        .function("point", &Guarded<&Page::point>::call)
        .function("pan", &Guarded<&Page::pan>::call)
        .function("zoom", &Guarded<&Page::zoom>::call)
        .function("fit", &Guarded<&Page::fit>::call)
        .function("toggleFollowing", &Guarded<&Page::toggleFollowing>::call)
        .function("deselect", &Guarded<&Page::deselect>::call)
        .function("history", &Guarded<&Page::history>::call)
        .function("visit", &Guarded<&Page::visit>::call)
        .function("link", &Guarded<&Page::link>::call)
        .function("snapshot", &Guarded<&Page::snapshot>::call)
        .function("keep", &Guarded<&Page::keep>::call)
        .function("accept", &Guarded<&Page::accept>::call)
        .function("frame", &Guarded<&Page::frame>::call)
        .function("work", &Guarded<&Page::work>::call)
        .function("takeNews", &Guarded<&Page::takeNews>::call);
}

} // namespace corpuscle
