#include "render/canvas.hpp"
#include "view/camera_rig.hpp"
#include "view/pacer.hpp"
#include "web/page_scene.hpp"

#include <corpuscle/error.hpp>

#include <emscripten/bind.h>
#include <emscripten/html5.h>

#include <utility>

namespace corpuscle {
namespace {

/// The picture on the canvas, and its camera. Pixels are the canvas's own, and count from its bottom left corner.
class PageCanvas {
public:
    /// Begins to draw on a canvas, or begins again once its lost context is back.
    Outcome attach(const std::string& selector) {
        return attempt([&] {
            detach();
            EmscriptenWebGLContextAttributes attributes;
            emscripten_webgl_init_context_attributes(&attributes);
            attributes.majorVersion = 2;
            attributes.alpha = attributes.depth = attributes.antialias = EM_FALSE;
            context_ = emscripten_webgl_create_context(selector.c_str(), &attributes);
            if (context_ == 0) {
                throw Error("this browser has no WebGL 2, or has it turned off");
            }
            emscripten_webgl_make_context_current(context_);
            while (glGetError() != GL_NO_ERROR) { // The loss of the context is reported once.
            }
            hasFloats_ = hasFloatTargets();
            effects_ = hasFloats_ && isSoftwareRenderer() ? Effects::Fast : Effects::Fine;
            canvas_.emplace();
        });
    }

    /// To be called as soon as the context is lost: a restored one would refuse to delete the old one's objects.
    void detach() {
        canvas_.reset();
        if (context_ != 0) {
            emscripten_webgl_destroy_context(std::exchange(context_, 0));
        }
    }

    /// Shows a new world, which is empty until its particles come.
    void begin(const PageScene& pageScene) {
        world_ = std::make_shared<const World>(World{.seed = world_->seed + 1}); // Another seed ends the trails.
        update(pageScene);
        resetCamera();
    }

    void update(const PageScene& pageScene) {
        World world = *world_;
        world.rules = pageScene.scene().rules;
        world_ = std::make_shared<const World>(std::move(world));
        ownView_ = pageScene.scene().view;
        view_.stepsPerSecond = ownView_.stepsPerSecond;
    }

    void show(const Js& columns, double step) {
        if (world_->particles.empty()) {
            rig_.cut();
        }
        World world{.rules = world_->rules, .seed = world_->seed, .step = static_cast<std::uint64_t>(step)};
        readParticles(columns, world);
        world_ = std::make_shared<const World>(std::move(world));
    }

    void resize(Vec2 pixels) { pixels_ = pixels; }

    void resetCamera() {
        view_ = ownView_;
        rig_.cut();
    }

    void pan(Vec2 pixels) { inSpace(world_->rules) ? rig_.orbit(view_, pixels) : rig_.drag(view_, pixels); }

    /// At once, since a pinch must stay under the fingers.
    void zoom(double factor, Vec2 pixel) {
        rig_.zoom(view_, *world_, factor, pixel);
        rig_.cut();
        aimCamera(0.0);
    }

    Vec2 toWorld(Vec2 pixel) const { return rig_.camera().onMiddlePlane(pixel); }

    /// The bottom left corner and the size of the walls. Null if there are none.
    Js walls() const {
        if (world_->rules.boundary != Boundary::Bounce || inSpace(world_->rules)) {
            return Js::null();
        }
        const Vec2 size = wholeWorld(world_->rules).size;
        Js box = Js::object();
        box.set("corner", rig_.camera().toPixel(size * -0.5));
        box.set("size", size * rig_.camera().pixelsPerLength());
        return box;
    }

    /// `seconds` have passed since the last picture, and `stepAge` since the last step.
    Outcome draw(double seconds, double stepAge) {
        return attempt([&] {
            if (!canvas_) {
                return;
            }
            aimCamera(seconds);
            Shot shot{.world = world_,
                      .view = view_,
                      .camera = rig_.camera(),
                      .lag = world_->step > 0 ? lagBehindStep(stepAge, view_.stepsPerSecond) : 0.0,
                      .effects = effects_};
            shot.view.trails = hasFloats_ ? view_.trails : 0.0; // In bytes, a trail would never fade away.
            canvas_->draw(shot, {.size = {pixels_.x, pixels_.y}});
        });
    }

private:
    void aimCamera(double seconds) { rig_.update(*world_, {}, view_, pixels_, 0.0, seconds); }

    std::shared_ptr<const World> world_ = std::make_shared<const World>();
    View ownView_; ///< The scene's.
    View view_;    ///< With the user's moves of the camera.
    CameraRig rig_;
    Vec2 pixels_{1.0, 1.0};

    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context_ = 0;
    bool hasFloats_ = false;
    Effects effects_ = Effects::Fine;
    std::optional<Canvas> canvas_;
};

} // namespace

EMSCRIPTEN_BINDINGS(stage) {
    emscripten::class_<PageCanvas>("PageCanvas")
        .constructor()
        .function("attach", &PageCanvas::attach)
        .function("detach", &PageCanvas::detach)
        .function("begin", &PageCanvas::begin)
        .function("update", &PageCanvas::update)
        .function("show", &PageCanvas::show)
        .function("resize", &PageCanvas::resize)
        .function("resetCamera", &PageCanvas::resetCamera)
        .function("pan", &PageCanvas::pan)
        .function("zoom", &PageCanvas::zoom)
        .function("toWorld", &PageCanvas::toWorld)
        .function("walls", &PageCanvas::walls)
        .function("draw", &PageCanvas::draw);
}

} // namespace corpuscle
