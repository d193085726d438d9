#include "render/renderer.hpp"
#include "web/core/scene_desk.hpp"

#include <corpuscle/error.hpp>

#include <emscripten/bind.h>
#include <emscripten/html5.h>

namespace corpuscle {
namespace {

/// The seconds in which the camera goes half of the way to a population that it follows.
constexpr double kFollowHalfLife = 0.4;

/// The picture on the canvas, and its camera. Pixels are the canvas's own, and count from its bottom left corner.
class Stage {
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
            renderer_.emplace();
        });
    }

    /// To be called as soon as the context is lost: a restored one would refuse to delete the old one's objects.
    void detach() {
        renderer_.reset();
        if (context_ != 0) {
            emscripten_webgl_destroy_context(std::exchange(context_, 0));
        }
    }

    /// Shows a new world, which is empty until its particles come.
    void begin(const SceneDesk& desk) {
        update(desk);
        world_.particles = {};
        resetCamera();
        hasOldTrails_ = true;
    }

    void update(const SceneDesk& desk) {
        world_.rules = desk.scene().rules;
        view_ = desk.scene().view;
    }

    void show(const Js& columns, double step) {
        isCutDue_ = isCutDue_ || world_.particles.empty();
        readParticles(columns, world_);
        world_.step = static_cast<std::uint64_t>(step);
        step_ = step;
    }

    void resize(Vec2 pixels) { camera_.pixels = pixels; }

    void resetCamera() {
        isSteered_ = false;
        isCutDue_ = true;
    }

    void pan(Vec2 pixels) {
        isSteered_ = true;
        camera_.centre = camera_.centre - pixels * (1.0 / camera_.pixelsPerLength());
    }

    void zoom(double factor, Vec2 pixel) {
        isSteered_ = true;
        camera_ = camera_.zoomedTo(allowedSpan(world_, camera_.span / factor), pixel);
    }

    Vec2 toWorld(Vec2 pixel) const { return camera_.toWorld(pixel); }

    /// The bottom left corner and the size of the walls. Null if there are none.
    Js walls() const {
        if (world_.rules.boundary != Boundary::Bounce) {
            return Js::null();
        }
        const Vec2 size = wholeWorld(world_.rules).size;
        Js box = Js::object();
        box.set("corner", camera_.toPixel(size * -0.5));
        box.set("size", size * camera_.pixelsPerLength());
        return box;
    }

    /// `seconds` have passed since the last picture, and `stepAge` since the last step.
    Outcome draw(double seconds, double stepAge) {
        return attempt([&] {
            if (!renderer_) {
                return;
            }
            aimCamera(seconds);

            // Between steps that are further apart than pictures, particles glide from the one to the other.
            const double shownStep =
                step_ - std::clamp(1.0 - stepAge * view_.stepsPerSecond, 0.0, std::min(step_, 1.0));
            const double stepsSinceShown = std::max(shownStep - std::exchange(shownStep_, shownStep), 0.0);
            const DotStyle style{.size = view_.dotSize,
                                 .coloring = coloring(),
                                 .lag = (step_ - shownStep) * world_.rules.dt,
                                 .streakTime = stepsSinceShown * world_.rules.dt};
            Look look{.effects = effects_, .glow = static_cast<float>(view_.glow)};
            if (view_.trails > 0.0 && hasFloats_) { // In bytes, a trail would never fade away.
                look.trailFade = std::exchange(hasOldTrails_, false) ? 0.0F : trailFadeOver(view_, seconds);
            }
            collectDots(world_, camera_, style, dots_);
            renderer_->prepare(dots_, camera_, look);
            renderer_->present({.size = {camera_.pixels.x, camera_.pixels.y}});
        });
    }

private:
    /// The page does not look for clumps, so it can colour by creature only under the life cycle.
    Coloring coloring() const {
        return view_.coloring == Coloring::Creature && world_.ecosystem.living.empty() ? Coloring::Type
                                                                                       : view_.coloring;
    }

    void aimCamera(double seconds) {
        if (isSteered_) {
            return;
        }
        const Camera goal = camera_.fittedTo(regionOf(view_, world_));
        const bool isCut = std::exchange(isCutDue_, false) || !view_.follow;
        camera_ = isCut ? goal : camera_.movedToward(goal, 1.0 - std::exp2(-seconds / kFollowHalfLife));
    }

    World world_;
    View view_;
    double step_ = 0.0;
    double shownStep_ = 0.0;
    bool hasOldTrails_ = false;

    Camera camera_;
    bool isSteered_ = false; ///< The user has taken the camera from the scene's view.
    bool isCutDue_ = true;

    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context_ = 0;
    bool hasFloats_ = false;
    Effects effects_ = Effects::Fine;
    std::optional<Renderer> renderer_;
    std::vector<Dot> dots_;
};

} // namespace

EMSCRIPTEN_BINDINGS(stage) {
    emscripten::class_<Stage>("Stage")
        .constructor()
        .function("attach", &Stage::attach)
        .function("detach", &Stage::detach)
        .function("begin", &Stage::begin)
        .function("update", &Stage::update)
        .function("show", &Stage::show)
        .function("resize", &Stage::resize)
        .function("resetCamera", &Stage::resetCamera)
        .function("pan", &Stage::pan)
        .function("zoom", &Stage::zoom)
        .function("toWorld", &Stage::toWorld)
        .function("walls", &Stage::walls)
        .function("draw", &Stage::draw);
}

} // namespace corpuscle
