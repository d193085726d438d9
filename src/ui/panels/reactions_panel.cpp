#include "app/world_maker.hpp"
#include "recipes/chemistry.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/rule_controls.hpp"
#include "ui/widgets/type_menus.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {
namespace {

/// Lays words and buttons out one after another, and breaks the line where it is full.
class Sentence {
public:
    void add(std::string_view word) {
        makeRoom(sizeOfText(word).x);
        ImGui::Dummy({sizeOfText(word).x, em(1.4F)});
        drawText(word, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, theme().muted);
    }

    /// A button that opens a menu. While it returns true, fill that and end it.
    bool addMenu(std::string_view id, std::string_view text, const std::vector<Color>& swatches,
                 std::string_view help) {
        const float indent = em(0.35F) + em(0.85F) * static_cast<float>(swatches.size());
        const float width = std::min(indent + sizeOfText(text).x + em(0.35F), right_ - left_);
        makeRoom(width);
        const Hotspot spot = hotspot(id, {width, em(1.4F)});
        drawText(text, {spot.box.min + ImVec2(indent, 0.0F), spot.box.max}, drawSurface(spot, Emphasis::Plain));
        for (std::size_t index = 0; index < swatches.size(); ++index) {
            drawSwatch(swatches[index],
                       spot.box.at(0.0F, 0.5F) + ImVec2(em(0.65F) + em(0.85F) * static_cast<float>(index), 0.0F),
                       em(0.33F));
        }
        tooltip(help);
        return beginMenu(id, spot.isClicked, em(13));
    }

private:
    void makeRoom(float width) {
        const float gap = ImGui::GetStyle().ItemSpacing.x;
        if (end_ > left_ && end_ + gap + width <= right_) {
            ImGui::SameLine();
        }
        end_ = ImGui::GetCursorScreenPos().x + width;
    }

    float left_ = ImGui::GetCursorScreenPos().x;
    float right_ = left_ + ImGui::GetContentRegionAvail().x;
    float end_ = left_;
};

std::string describeBounds(const Reaction& reaction) {
    if (reaction.atMost == kMaxParticles) {
        return reaction.atLeast == 0 ? "any number of" : fmt::format("at least {}", reaction.atLeast);
    }
    if (reaction.atLeast == reaction.atMost) {
        return reaction.atMost == 0 ? "no" : fmt::format("exactly {}", reaction.atMost);
    }
    return reaction.atLeast == 0 ? fmt::format("at most {}", reaction.atMost)
                                 : fmt::format("{} to {}", reaction.atLeast, reaction.atMost);
}

void finishBoundsMenu(Reaction& reaction) {
    if (controls<&Reaction::atLeast>(reaction)) {
        reaction.atMost = std::max(reaction.atMost, reaction.atLeast);
    }
    bool hasMost = reaction.atMost < kMaxParticles;
    if (toggle({.label = "Upper limit", .help = "Lets a crowd hold the reaction back."}, hasMost)) {
        reaction.atMost = hasMost ? reaction.atLeast : kMaxParticles;
    }
    if (hasMost && controls<&Reaction::atMost>(reaction)) {
        reaction.atLeast = std::min(reaction.atMost, reaction.atLeast);
    }
    ImGui::EndPopup();
}

void drawSentence(const Rules& rules, Reaction& reaction) {
    Sentence sentence;
    const auto addType = [&](std::string_view id, std::optional<TypeIndex> type, std::string_view none,
                             std::string_view help) {
        if (sentence.addMenu(id, type ? std::string_view(rules.types[*type].name) : none,
                             type ? std::vector{rules.types[*type].color} : std::vector<Color>{}, help)) {
            finishTypeMenu(rules, type, none);
        }
        return type;
    };
    reaction.from = addType("from", reaction.from, "", "The type that reacts.").value_or(0);
    sentence.add("near");
    if (sentence.addMenu("bounds", describeBounds(reaction), {}, "How many neighbours it takes.")) {
        finishBoundsMenu(reaction);
    }
    reaction.neighbour = addType("near", reaction.neighbour, "particles", "The type that is counted.");
    sentence.add("becomes");
    std::string names;
    std::vector<Color> colors;
    for (const TypeIndex product : reaction.products) {
        names += (names.empty() ? "" : " + ") + rules.types[product].name;
        colors.push_back(rules.types[product].color);
    }
    if (sentence.addMenu("products", names.empty() ? "nothing" : names, colors,
                         "What takes its place. None is death, and two is birth.")) {
        finishProductsMenu(rules, reaction.products);
    }
}

/// Returns whether it is to be removed.
bool drawOneReaction(const Rules& rules, Reaction& reaction, double perSecond) {
    ImGui::Separator();
    const WithFont small(widgetContext().small);
    drawSentence(rules, reaction);
    const float width = std::floor(0.35F * ImGui::GetContentRegionAvail().x);
    control(parameterOf<&Reaction::within>(), reaction, width - em(0.7F));
    ImGui::SameLine();
    control(parameterOf<&Reaction::halfLife>(), reaction, width + em(0.3F));
    ImGui::SameLine();
    const Hotspot rate = hotspot(
        "rate", {ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(), ImGui::GetFrameHeight()}, Role::Scenery);
    const bool isIdle = perSecond < 0.05;
    drawText(isIdle ? "idle" : briefly(std::round(10.0 * perSecond) / 10.0) + "/s", rate.box,
             isIdle ? theme().muted : theme().accent, 1.0F);
    tooltip("How often it has fired of late, in a second at the world's speed.");
    ImGui::SameLine(0.0F, 0.0F);
    return iconButton(Icon::Close, "Removes this reaction.");
}

} // namespace

void drawReactionsPanel(Scene& scene, std::span<const double> firingRates) {
    Rules& rules = scene.rules;
    ruleControls<&Rules::temperature>(scene);
    if (button("Add a reaction", "Adds a random one, to edit.", shareOfLine(2),
               rules.reactions.size() < kMaxReactions ? Emphasis::Plain : Emphasis::Disabled)) {
        Random random(freshSeed(), 0, 0, Purpose::User);
        rules.reactions.push_back(drawReaction(rules, random));
    }
    ImGui::SameLine();
    if (button("Draw cycles", "Replaces the reactions by random cycles, in which no type dies out.", shareOfLine(1))) {
        Random random(freshSeed(), 0, 0, Purpose::User);
        drawCycles(rules, random);
    }
    std::optional<std::size_t> removed;
    for (std::size_t index = 0; index < rules.reactions.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        const double perStep = index < firingRates.size() ? firingRates[index] : 0.0;
        removed = drawOneReaction(rules, rules.reactions[index], perStep * scene.view.stepsPerSecond) ? index : removed;
        ImGui::PopID();
    }
    if (removed) {
        rules.reactions.erase(rules.reactions.begin() + static_cast<std::ptrdiff_t>(*removed));
    }
}

} // namespace corpuscle
