#include "web/summaries.hpp"

#include "history/naming.hpp"
#include "history/words.hpp"
#include "model/genome.hpp"
#include "model/particle_columns.hpp"
#include "play/facts.hpp"
#include "sharing/gallery.hpp"
#include "view/history_charts.hpp"
#include "view/matrix_tones.hpp"
#include "view/slider_scale.hpp"
#include "view/svg.hpp"
#include "web/page_controls.hpp"
#include "web/page_files.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

Js summaryOf(const PageControl& control, const Scene& scene) {
    Js summary = objectOf({{"key", control.key},
                           {"label", control.label},
                           {"help", control.help},
                           {"value", control.value},
                           {"isSwitch", control.isSwitch},
                           {"place", control.isSwitch ? control.value : placeOnSlider(control, control.value)},
                           {"origin", control.isSwitch ? 0.0 : placeOnSlider(control, 0.0)}});
    if (const Need* need = unmetNeed(control.key, scene.rules)) {
        summary.set("whyFaint", explain(*need));
        if (Scene suited = scene; const auto offer = meetNeed(suited, *need)) {
            summary.set("offer", *offer);
        }
    }
    return summary;
}

std::string statusOf(const Editor& editor) {
    const Frame& frame = editor.frame();
    const std::size_t count = editor.world().particles.size();
    std::string status = fmt::format("{} particle{}", withCommas(count), count == 1 ? "" : "s");
    if (frame.destination) {
        status += " · " + describeTravel(frame);
    } else if (frame.isPaused) {
        status += " · paused at step " + withCommas(editor.world().step);
    } else if (frame.stepsPerSecond > 0.0) {
        status += fmt::format(" · {} steps/s", briefly(frame.stepsPerSecond));
    }
    return status;
}

Js cardOf(const Session& session) {
    const World& world = session.editor.world();
    const auto card = [&](const std::string& name, Color color, const std::string& text, const std::vector<Fact>& facts,
                          const Species* kin) {
        return objectOf({{"name", name},
                         {"color", color},
                         {"text", text},
                         {"family", kin != nullptr ? kin->family : 0},
                         {"isFollowed", session.rig.subject().has_value()},
                         {"facts", arrayOf(facts, [](const Fact& fact) {
                              return objectOf({{"label", fact.label}, {"value", fact.value}});
                          })}});
    };
    if (const std::optional<Lineage>& lineage = session.selection.creature()) {
        const FamilyTitle title = titleOf(world, session.naturalist.present().history, lineage->family());
        const std::optional<Membership> place = findLiving(world.ecosystem, lineage->id());
        if (!place) {
            const bool isBorn = lineage->id() < world.ecosystem.nextId;
            return card(title.name, title.color,
                        isBorn ? fmt::format("It {}.", describe(lineage->fate())) : "It is not born yet.", {},
                        title.kin);
        }
        const auto [kind, doing] =
            hasFoodWeb(world.rules) ? portrayalOf(world, *place) : decltype(portrayalOf(world, 0)){};
        return card(title.name, title.color, kind.empty() ? "" : fmt::format("{} {}", kind, doing),
                    factsOfCreature(world, *place, livingCreatures(world).all[*place]), title.kin);
    }
    const std::optional<ParticleId>& particle = session.selection.particle();
    if (const auto index = particle ? indexOf(world.particles, *particle) : std::nullopt) {
        const ParticleType& type = world.rules.types[world.particles.type[*index]];
        return card(world.nameAt(*index), type.color, "", factsOfParticle(world, session.editor.view(), *index),
                    nullptr);
    }
    return Js::null();
}

/// A box in the camera's pixels.
Js boxOf(Vec2 centre, Vec2 size) {
    return objectOf({{"corner", centre - size * 0.5}, {"size", size}});
}

Js wallsOf(const Rules& rules, const Camera& camera) {
    return rules.boundary == Boundary::Bounce && !inSpace(rules)
               ? boxOf(camera.toPixel({}), wholeWorld(rules).size * camera.pixelsPerLength())
               : Js::null();
}

/// Round what is selected.
Js ringOf(const Session& session) {
    const World& world = session.editor.world();
    const Camera& camera = session.rig.camera();
    const auto ring = [&](Vec3 place, double radius) {
        const double across =
            2.0 * radius * camera.pixelsPerLength() + std::min(camera.pixels.x, camera.pixels.y) / 30.0;
        return boxOf(camera.toPixel(camera.centre + wayInPicture(world.rules, camera.attitude, camera.centre, place)),
                     {across, across});
    };
    const std::optional<Lineage>& lineage = session.selection.creature();
    if (const auto place = lineage ? findLiving(world.ecosystem, lineage->id()) : std::nullopt) {
        const CreatureBody body = livingCreatures(world).all[*place];
        return ring(body.centre, body.rim());
    }
    const std::optional<ParticleId>& particle = session.selection.particle();
    const auto index = particle ? indexOf(world.particles, *particle) : std::nullopt;
    return index ? ring(placeInSpace(world.particles, *index), 0.0) : Js::null();
}

/// One for each hundredth of the timeline at most.
Js marksOf(const Naturalist& naturalist) {
    const NaturalHistory& history = naturalist.present().history;
    std::map<double, const Event*> marks;
    naturalist.forEachMark([&](const Event& event, double share) { marks.emplace(std::round(100.0 * share), &event); });
    return arrayOf(marks, [&](const auto& mark) {
        return objectOf({{"percent", mark.first}, {"color", familyColor(history, mark.second->family)}});
    });
}

Js pageOf(const Session& session, const Species& species) {
    const World& world = session.naturalist.present();
    const View& view = session.editor.view();
    std::vector<const Species*> ancestors;
    for (const Species* one = ancestorOf(world.history, species); one != nullptr;
         one = ancestorOf(world.history, *one)) {
        ancestors.push_back(one);
    }
    const Event* birth = session.naturalist.birthOf(species);
    return objectOf({{"name", species.name},
                     {"portrait", svgOf(portraitOf(world, view, species, 9.0), species.name)},
                     {"sentences", arrayOf(portrayal(world, species, view.stepsPerSecond), std::identity())},
                     {"birth", birth != nullptr ? birth - world.history.events->data() : -1},
                     {"ancestors", arrayOf(ancestors, [](const Species* one) {
                          return objectOf({{"family", one->family}, {"name", one->name}, {"color", one->color}});
                      })}});
}

} // namespace

Js summarizePanel(const Scene& scene, const Scene& opened, TypePair cell) {
    const auto summary = [&](const PageControl& control) { return summaryOf(control, scene); };
    return objectOf({{"name", scene.name},
                     {"description", scene.description},
                     {"recipe", choiceName<&Recipe::kind>(recipeOf(scene).kind)},
                     {"types", arrayOf(scene.rules.types,
                                       [](const ParticleType& type) {
                                           return objectOf({{"name", type.name}, {"color", type.color}});
                                       })},
                     {"tones", toJsArray(tonesOf(scene.rules))},
                     {"pullColor", colorFromHex(kPullColor)},
                     {"pushColor", colorFromHex(kPushColor)},
                     {"controls", arrayOf(controlsOf(scene, opened), summary)},
                     {"row", cell.row},
                     {"column", cell.column},
                     {"cellControls", arrayOf(controlsOf(scene, opened, cell), summary)}});
}

Js summarizeFrame(Session& session) {
    const Editor& editor = session.editor;
    const History& history = editor.frame().history;
    return objectOf({{"status", statusOf(editor)},
                     {"isPaused", editor.isPaused()},
                     {"canUndo", history.undoable > 0},
                     {"canRedo", history.redoable > 0},
                     {"time", editor.frame().shareOfTime()},
                     {"marks", marksOf(session.naturalist)},
                     {"lives", editor.world().rules.lifeCycle.enabled},
                     {"brushRadius", session.brush.info().hasRadius ? session.brush.radiusInUse() : 0.0},
                     {"walls", wallsOf(editor.world().rules, session.rig.camera())},
                     {"ring", ringOf(session)},
                     {"card", cardOf(session)}});
}

Js summarizeHistory(const Session& session, const std::string& chart, Vec2 size) {
    constexpr std::size_t kMostEvents = 300;
    const World& world = session.naturalist.present();
    const View& view = session.editor.view();
    const Species* species = session.naturalist.chosenSpecies();
    const std::vector<Event>& events = *world.history.events;
    Js summary = objectOf(
        {{"events", arrayOf(std::span(events).last(std::min(events.size(), kMostEvents)), [&](const Event& event) {
              return objectOf({{"index", &event - events.data()},
                               {"time", clockTime(event.step, view.stepsPerSecond)},
                               {"text", describe(world.history, event)},
                               {"color", familyColor(world.history, event.family)},
                               {"canVisit", session.naturalist.canVisit(event)}});
          })}});
    if (species != nullptr) {
        summary.set("species", pageOf(session, *species));
        summary.set("chart", svgOf((chart == "web" ? whoEatsWhom : treeOfLife)(world, view, size, species->family),
                                   chart == "web" ? "Who eats whom" : "The tree of life"));
    }
    return summary;
}

Js summarizeChoices() {
    const auto& recipes = parameterOf<&Recipe::kind>();
    constexpr std::array kOffered{Tool::Move, Tool::Stir, Tool::Paint, Tool::Land};
    return objectOf({{"gallery", arrayOf(galleryScenes(),
                                         [](const GalleryEntry& entry) {
                                             return objectOf({{"id", entry.id},
                                                              {"name", entry.scene.name},
                                                              {"description", entry.scene.description}});
                                         })},
                     {"recipes", objectOf({{"label", recipes.label},
                                           {"help", recipes.help},
                                           {"choices", arrayOf(recipes.choices, std::identity())}})},
                     {"tools", arrayOf(kOffered,
                                       [](Tool tool) {
                                           const ToolInfo& info = toolInfos()[static_cast<std::size_t>(tool)];
                                           return objectOf({{"label", info.label}, {"help", info.help}});
                                       })},
                     {"terrains", arrayOf(LandTool::kKinds,
                                          [](const auto& kind) {
                                              return objectOf(
                                                  {{"label", std::get<1>(kind)}, {"help", std::get<2>(kind)}});
                                          })},
                     {"maxFileBytes", kMaxPageFileBytes}});
}

} // namespace corpuscle
