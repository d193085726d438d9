#include "app/tour.hpp"

#include "edits/scene_edits.hpp"
#include "explore/trial.hpp"
#include "model/failure.hpp"
#include "model/type_table.hpp"
#include "sharing/gallery.hpp"

#include <array>

namespace corpuscle {
namespace {

constexpr double kFadeSeconds = 1.5;
constexpr double kSecondsBetweenJudgements = 15.0;

/// Even a world that is not dull makes way in the end. One that evolves has more to show.
double longestStay(const Rules& rules) {
    return rules.lifeCycle.enabled ? 210.0 : 90.0;
}

bool hasGoneStale(const World& earlier, const World& world) {
    constexpr double kStandstill = 0.02; // In spacings.
    // Such a world needs no creatures to be worth watching.
    if (!world.rules.reactions.empty() || world.rules.temperature > 0.0) {
        return world.particles.empty();
    }
    const Measures measures = measure(earlier, world);
    const bool isOneBody = hasUnlimitedRange(world.rules);
    return world.particles.empty() || isDull(measures, world.rules) ||
           (!isOneBody && (hasFused(measures, world.rules) || measures.speed < kStandstill));
}

} // namespace

Tour::Tour(WorldFile first, std::uint64_t seed, int threads, std::function<void()> wake)
    : random_(seed, 0, 0, Purpose::User), threads_(threads), wake_(wake), jobs_(std::move(wake)) {
    show(std::move(first));
}

void Tour::show(WorldFile document) {
    editor_.reset();
    camera_ = RovingCamera(document.view);
    editor_ = std::make_unique<Editor>(std::move(document), threads_, wake_);
    editor_->send(command::HistoryBytes{0});
    age_ = 0.0;
    judgedAt_ = kSecondsBetweenJudgements; // It needs time to settle.
    earlier_.reset();
    isStale_ = false;
    ++worlds_;
    seekNext();
}

/// Worlds of the gallery take turns with new ones.
void Tour::seekNext() {
    if (unseen_.empty()) {
        std::ranges::transform(galleryScenes(), std::back_inserter(unseen_), &GalleryEntry::scene);
        std::erase_if(unseen_, [&](const Scene& scene) { return scene.name == editor_->scene().name; });
    }
    next_.reset();
    if (worlds_ % 2 == 1) {
        std::swap(unseen_[random_.below(unseen_.size())], unseen_.back());
        next_ = std::move(unseen_.back());
        unseen_.pop_back();
        return;
    }
    constexpr std::array kKinds{RecipeKind::FoodWeb, RecipeKind::FoodWeb, RecipeKind::Ecosystem,
                                RecipeKind::Life,    RecipeKind::Colony,  RecipeKind::Chemistry};
    constexpr std::size_t kMostParticles = 5000; // So that any machine keeps the pace.
    Recipe recipe = usualRecipe(kKinds[random_.below(kKinds.size())]);
    recipe.particles = std::min(recipe.particles, kMostParticles);
    const Palette& palette = palettes()[random_.below(palettes().size())];
    jobs_.start([this, recipe, &palette, seed = random_.below(1'000'000)]() -> Background::Completion {
        Scene scene = surprise(recipe, seed, {}, [this] { return goesOn_.load(); }).value_or(makeScene(recipe, seed));
        if (!hasFoodWeb(scene.rules)) { // That has drawn its own.
            applyPalette(scene.rules, palette);
        }
        return [this, scene] { next_ = scene; };
    });
}

void Tour::judge() {
    const std::shared_ptr<const World> world = editor_->frame().world();
    isStale_ = isStale_ || age_ > longestStay(world->rules) || !editor_->takeNotices().empty();
    if (!earlier_ && age_ > judgedAt_ + kSecondsBetweenJudgements) {
        earlier_ = world;
    } else if (earlier_ && world->step >= earlier_->step + settlingSteps(world->rules) / 6) {
        judgedAt_ = age_;
        jobs_.start([this, earlier = std::move(earlier_), world, which = worlds_]() -> Background::Completion {
            return [this, which, isStale = hasGoneStale(*earlier, *world)] {
                isStale_ = isStale_ || (isStale && which == worlds_);
            };
        });
    }
}

void Tour::update(Vec2 pixels, double seconds) {
    for (const Background::Completion& completion : jobs_.takeCompletions()) {
        if (failureOf(completion) && !next_) {
            seekNext();
        }
    }
    darkness_ = kUnitInterval.clamp(darkness_ + (isStale_ && next_ ? seconds : -seconds) / kFadeSeconds);
    if (darkness_ == 1.0 && isStale_ && next_) {
        show(worldFileOf(*next_));
    }
    editor_->refresh();
    age_ += seconds;
    judge();
    camera_.update(editor_->world(), *editor_->frame().census, pixels, seconds);
}

Shot Tour::shot() const {
    return {editor_->frame().world(), editor_->frame().census, editor_->view(), camera_.camera()};
}

} // namespace corpuscle
