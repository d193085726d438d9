#include "ui/dialogs/history.hpp"

#include "history/chronicler.hpp"
#include "history/naming.hpp"
#include "history/words.hpp"
#include "ui/dialogs/cards.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/drawing.hpp"
#include "view/history_charts.hpp"

#include <fmt/core.h>

#include <array>

namespace corpuscle {
namespace {

/// A row with a species' colour at its left. Returns whether it was clicked.
bool colouredRow(Color color, std::string_view text, std::string_view remark, std::string_view help,
                 bool isFaint = false) {
    const Hotspot spot = hotspot(text, {0.0F, em(1.55F)});
    tooltip(help);
    drawSurface(spot, Emphasis::Quiet);
    drawSwatch(color, spot.box.at(0.0F, 0.5F) + ImVec2(em(0.7F), 0.0F), em(0.3F));
    const Box inside{spot.box.min + ImVec2(em(1.4F), 0.0F), spot.box.max - ImVec2(em(0.4F), 0.0F)};
    drawText(text, {inside.min, inside.max - ImVec2(sizeOfText(remark).x + em(0.5F), 0.0F)},
             isFaint ? theme().muted : theme().text);
    drawText(remark, inside, theme().muted, 1.0F);
    return spot.isClicked;
}

} // namespace

Dialog HistoryDialog::draw() {
    next_ = Dialog::History;
    drawHeading();
    const Species* species = naturalist_.chosenSpecies();
    if (species == nullptr && page_ <= Page::Web) {
        paragraph(naturalist_.present().rules.lifeCycle.enabled
                      ? fmt::format("No family has become a species yet. That takes about a minute, and the world "
                                    "waits while this is open. Close it, and press {} for full speed.",
                                    infoOf(Action::Hurry).keys())
                      : "Only a living world has a history. Turn on Life cycle or Food web, and let it run.",
                  theme().muted);
        return next_;
    }
    const float side =
        species != nullptr ? std::min(em(21), std::round(0.4F * ImGui::GetContentRegionAvail().x)) : 0.0F;
    ImGui::BeginChild("chart", {ImGui::GetContentRegionAvail().x - side - em(1), 0.0F}, {}, ImGuiWindowFlags_NoNav);
    page_ == Page::Events ? drawEvents() : drawChart(species != nullptr ? species->family : 0);
    ImGui::EndChild();
    if (species != nullptr) {
        ImGui::SameLine(0.0F, em(1));
        ImGui::BeginChild("species", {}, {}, ImGuiWindowFlags_NoNav);
        drawSpecies(*species);
        ImGui::EndChild();
    }
    return next_;
}

void HistoryDialog::drawHeading() {
    constexpr auto kPages = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"Tree", "The species that mattered most, each as thick as its numbers. Amber lines mark your edits."},
         {"Who eats whom", "A line from each hunter to its prey, as thick as the meals were many."},
         {"Genes", "The mean of each gene over time."},
         {"Events", "All that has happened. Click one to watch it."}});
    dialogTitle("History");
    for (std::size_t page = 0; page < kPages.size(); ++page) {
        ImGui::SameLine(0.0F, em(page == 0 ? 1.5F : 0.3F));
        if (button(kPages[page].first, kPages[page].second, 0.0F,
                   static_cast<Page>(page) == page_ ? Emphasis::Chosen : Emphasis::Plain)) {
            page_ = static_cast<Page>(page);
        }
    }
    ImGui::SameLine(0.0F, em(1.5F));
    if (button("Field guide", "Writes all of this as one web page.")) {
        next_ = Dialog::Guide;
    }
    ImGui::Dummy({0.0F, em(0.3F)});
}

void HistoryDialog::drawChart(CreatureId chosen) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const Vec2 size = Vec2{room.x - 1.0, room.y - 2.0} * (1.0 / widgetContext().em);
    if (const std::tuple wanted{editor_.frame().present, page_, chosen, size};
        std::exchange(charted_, wanted) != wanted) {
        const World& world = naturalist_.present();
        chart_ = page_ == Page::Genes
                     ? genesOverTime(world, editor_.view(), size)
                     : (page_ == Page::Tree ? treeOfLife : whoEatsWhom)(world, editor_.view(), size, chosen);
    }
    naturalist_.chosen = showDrawing("chart", chart_, chosen).value_or(naturalist_.chosen);
}

void HistoryDialog::drawEvents() {
    constexpr auto kKinds = std::to_array({EventKind::FirstHunter, EventKind::NewSpecies, EventKind::Takeover,
                                           EventKind::Extinction, EventKind::Largest, EventKind::Breach});
    std::vector<std::string_view> kinds{"nothing"};
    std::ranges::transform(kKinds, std::back_inserter(kinds), [](EventKind kind) { return nameOf(kind); });
    auto kind = static_cast<std::size_t>(std::ranges::find(kinds, naturalist_.pausesAt) - kinds.begin()) % kinds.size();
    if (choice({.label = "Pause at",
                .choices = kinds,
                .help = "Stops the world whenever an event of this kind is noticed."},
               kind, em(17))) {
        naturalist_.pausesAt = kind > 0 ? kinds[kind] : "";
    }
    const NaturalHistory& history = naturalist_.present().history;
    const std::vector<Event>& events = *history.events;
    ImGui::BeginChild("events", {}, {}, ImGuiWindowFlags_NoNav);
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(events.size())); clipper.Step();) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const Event& event = events[events.size() - 1 - static_cast<std::size_t>(row)];
            const bool canVisit = naturalist_.canVisit(event);
            ImGui::PushID(row);
            if (colouredRow(familyColor(history, event.family), describe(history, event),
                            clockTime(event.step, editor_.view().stepsPerSecond),
                            canVisit ? "Goes to just before it, and plays it." : kOutOfReach, !canVisit)) {
                naturalist_.chosen = event.family;
                visit(event);
            }
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
}

void HistoryDialog::visit(const Event& event) {
    if (naturalist_.canVisit(event)) {
        naturalist_.visit(event);
        next_ = Dialog::None;
    }
}

void HistoryDialog::drawSpecies(const Species& species) {
    const World& world = naturalist_.present();
    constexpr float kPortrait = 9.5F;
    ImGui::SetCursorPosX((ImGui::GetContentRegionAvail().x - em(kPortrait)) / 2.0F);
    showDrawing("portrait", portraitOf(world, editor_.view(), species, kPortrait));
    dialogTitle(species.name);
    for (const std::string& sentence : portrayal(world, species, editor_.view().stepsPerSecond)) {
        paragraph(sentence, theme().text);
    }
    ImGui::Dummy({});
    drawSpeciesButtons(species);

    std::vector<const Species*> ancestors;
    for (const Species* one = ancestorOf(world.history, species); one != nullptr;
         one = ancestorOf(world.history, *one)) {
        ancestors.push_back(one);
    }
    drawRelatives("Its line of ancestors", ancestors);
    std::vector<const Species*> heirs;
    for (const Shared<Species>& other : *world.history.species) {
        if (ancestorOf(world.history, *other) == &species) {
            heirs.push_back(&*other);
        }
    }
    drawRelatives("It gave rise to", heirs);
}

void HistoryDialog::drawSpeciesButtons(const Species& species) {
    const World& world = naturalist_.present();
    const Event* birth = naturalist_.birthOf(species);
    const bool canWatch = birth != nullptr;
    if (button("Watch its first birth",
               canWatch ? "Goes back to just before its first member was born, and plays that." : kOutOfReach,
               shareOfLine(1), canWatch ? Emphasis::Primary : Emphasis::Disabled) &&
        canWatch) {
        visit(*birth);
    }
    if (!canWatch) {
        paragraph(kOutOfReach, theme().muted);
    }
    if (button("Stamp", "Takes one, to stamp it into the open world.", shareOfLine(3))) {
        notices_.guard(
            [&] { stampTool_.hold(std::make_shared<const KeptCreature>(bringBack(world, editor_.view(), species))); });
        next_ = Dialog::None;
    }
    ImGui::SameLine();
    if (button("Keep", "Keeps one among the gallery's creatures, for other worlds and the arena.", shareOfLine(2))) {
        notices_.guard([&] { documents_.keepCreature(bringBack(world, editor_.view(), species)); });
    }
    ImGui::SameLine();
    if (auto name =
            askForName("Rename it", button("Rename", "Gives it a name of your own.", shareOfLine(1)), species.name)) {
        naturalist_.rename(species.family, std::move(*name));
    }
}

void HistoryDialog::drawRelatives(std::string_view title, std::span<const Species* const> relatives) {
    if (!relatives.empty()) {
        heading(title);
    }
    for (const Species* one : relatives) {
        ImGui::PushID(one);
        if (colouredRow(one->color, one->name, clockTime(one->first, editor_.view().stepsPerSecond), "Shows its page.",
                        one->last != 0)) {
            naturalist_.chosen = one->family;
        }
        ImGui::PopID();
    }
}

} // namespace corpuscle
