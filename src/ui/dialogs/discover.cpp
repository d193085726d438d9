#include "ui/dialogs/discover.hpp"

#include "app/world_maker.hpp"
#include "edits/scene_edits.hpp"
#include "text/numbers.hpp"
#include "ui/widgets/controls.hpp"

#include <fmt/core.h>

#include <utility>

namespace corpuscle {
namespace {

constexpr int kFindColumns = 4;
constexpr int kFindRows = 3;

/// A software driver takes a few milliseconds for each.
constexpr int kTilesPerSlowFrame = 3;

/// A thin bar that fills once for each gridful of worlds that are tried.
void drawProgress(const Findings& findings, std::size_t gridful) {
    const Box bar = hotspot("progress", {0.0F, em(0.25F)}, Role::Scenery).box;
    const double done = (static_cast<double>(findings.tried) + findings.underWay) / static_cast<double>(gridful);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(bar.min, bar.max, theme().raised);
    list.AddRectFilled(bar.min, bar.at(static_cast<float>(done - std::floor(done)), 1.0F),
                       findings.isSearching ? theme().accent : theme().line);
}

/// A wrapped world looks alike everywhere, so its tile shows a piece in which creatures can be made out, and no repeat.
double widestTileSpan(const World& world) {
    constexpr double kMostInTile = 1800.0;
    if (world.rules.boundary != Boundary::Wrap) {
        return HUGE_VAL;
    }
    const double share = kMostInTile / std::max(kMostInTile, static_cast<double>(world.particles.size()));
    return std::min(world.rules.width / kCardAspect,
                    std::sqrt(share * world.rules.width * world.rules.height / kCardAspect));
}

} // namespace

void DiscoverDialog::open() {
    if (discovery_ && recipeOf(editor_.scene()) == searchedRecipe_) {
        discovery_->resume();
        return;
    }
    if (!discovery_) {
        discovery_ = std::make_unique<Discovery>(threads_);
        canvas_ = std::make_unique<Canvas>();
    }
    searchRecipeOf(editor_.scene());
}

void DiscoverDialog::searchRecipeOf(const Scene& scene) {
    searchedRecipe_ = recipeOf(scene);
    const bool lacksHunters = request_.goal == Goal::Hunts && searchedRecipe_.kind != RecipeKind::FoodWeb;
    const Recipe recipe = lacksHunters ? usualRecipe(RecipeKind::FoodWeb) : searchedRecipe_;
    search(FromRecipe{recipe, scene}, fmt::format("{} worlds", choiceName<&Recipe::kind>(recipe.kind)));
}

void DiscoverDialog::close() {
    if (discovery_) {
        discovery_->stop();
    }
}

void DiscoverDialog::search(decltype(SearchRequest::source) source, std::string subject) {
    request_ = {std::move(source), request_.goal, freshSeed(), std::size_t{kFindColumns} * kFindRows};
    subject_ = std::move(subject);
    parents_.clear();
    discovery_->start(request_);
}

bool DiscoverDialog::draw(float pixelsPerPoint) {
    const Findings findings = discovery_->findings();
    drawControls(findings);

    const float textHeight = em(2.1F);
    const ImVec2 room = ImGui::GetContentRegionAvail() - ImVec2(0.0F, ImGui::GetFrameHeightWithSpacing());
    const float pictureHeight = room.y / kFindRows - textHeight - ImGui::GetStyle().ItemSpacing.y;
    const float width = std::max(
        em(3), std::floor(std::min((room.x + cardGap()) / kFindColumns - cardGap(), pictureHeight * kCardAspect)));
    CardGrid grid(kFindColumns, width, textHeight);
    refreshTiles(findings, grid.pictureSize() * pixelsPerPoint);

    bool staysOpen = true;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::floor((room.x + cardGap() - kFindColumns * (width + cardGap())) / 2.0F));
    ImGui::BeginChild("finds", {kFindColumns * (width + cardGap()) - cardGap(), room.y}, {},
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoNav);
    for (std::size_t index = 0; index < request_.keep; ++index) {
        if (index >= findings.finds.size()) {
            grid.add({});
            continue;
        }
        const Find& find = findings.finds[index];
        if (grid.add({.picture = tiles_[index].shown ? &tiles_[index].picture : nullptr,
                      .rowsRunUp = true,
                      .title = fmt::format("Score {:.0f}", 100.0 * find.rating.score),
                      .help = "Opens this world."},
                     [&](float wide) { drawPick(find, wide); })) {
            find.isFullSize() ? editor_.open(originOf(*find.scene), find.scene->view, *find.world)
                              : editor_.restart(*find.scene);
            playback_.setPaused(false);
            staysOpen = false;
        }
    }
    ImGui::EndChild();
    drawBreeding();
    return staysOpen;
}

void DiscoverDialog::drawControls(const Findings& findings) {
    dialogTitle("Discover");
    for (const GoalInfo& info : goalInfos()) {
        ImGui::SameLine(0.0F, em(info.goal == Goal::Variety ? 1.5F : 0.3F));
        if (button(info.label, info.help, 0.0F, info.goal == request_.goal ? Emphasis::Chosen : Emphasis::Plain)) {
            const bool changesRecipe = std::holds_alternative<FromRecipe>(request_.source) &&
                                       (info.goal == Goal::Hunts || request_.goal == Goal::Hunts);
            request_.goal = info.goal;
            changesRecipe ? searchRecipeOf(editor_.scene()) : search(request_.source, subject_);
        }
    }
    ImGui::Dummy({});
    if (button(findings.isSearching ? "Stop" : "Go on", "Stops the search, or lets it go on.", em(4.5F))) {
        findings.isSearching ? discovery_->stop() : discovery_->resume();
    }
    ImGui::SameLine();
    if (button("New search", "Starts again from the open world's recipe.")) {
        searchRecipeOf(editor_.scene());
    }
    ImGui::SameLine(0.0F, em(0.8F));
    if (findings.error.empty() && findings.tried == 0 && request_.goal == Goal::Enduring) {
        caption("Each world is run for a minute of its time, so the first takes a while", theme().muted);
    } else if (findings.error.empty()) {
        caption(fmt::format("The best of {} {}", withCommas(findings.tried), subject_), theme().muted);
    } else {
        caption(findings.error, theme().error);
    }
    drawProgress(findings, request_.keep);
}

void DiscoverDialog::drawBreeding() {
    const Scene& parent = parents_.empty() ? editor_.scene() : *parents_.back();
    if (parents_.size() == 2) {
        if (button("Cross the two picks", "Fills the grid with children of both.", em(12), Emphasis::Primary)) {
            search(FromCrossing{*parents_[0], *parents_[1]}, "crosses");
        }
        return;
    }
    if (button(parents_.empty() ? "Mutate the open world" : "Mutate the pick", "Fills the grid with variations on it.",
               em(12), parents_.empty() ? Emphasis::Plain : Emphasis::Primary)) {
        search(FromMutations{parent, distance_}, "mutations");
    }
    ImGui::SameLine();
    slider({.label = "Stray",
            .limits = kUnitInterval,
            .slider = kUnitInterval,
            .help = "How far mutations stray from their parent."},
           distance_, em(12));
    ImGui::SameLine(0.0F, em(0.8F));
    caption("Pick one to mutate, or two to cross.", theme().muted);
}

void DiscoverDialog::drawPick(const Find& find, float width) {
    const bool isPicked = std::ranges::find(parents_, find.scene) != parents_.end();
    if (button(isPicked ? "Picked" : "Pick", "Breeds from this world.", width,
               isPicked ? Emphasis::Primary : Emphasis::Plain) &&
        std::erase(parents_, find.scene) == 0) {
        parents_ = parents_.empty() ? std::vector{find.scene} : std::vector{parents_.back(), find.scene};
        discovery_->stop(); // Or a better find could take the pick's place.
    }
}

void DiscoverDialog::refreshTiles(const Findings& findings, ImVec2 size) {
    tiles_.resize(findings.finds.size());
    int budget = hasSoftwareRenderer_ ? kTilesPerSlowFrame : kFindColumns * kFindRows;
    for (std::size_t visited = 0; visited < tiles_.size() && budget > 0; ++visited) {
        nextTile_ = (nextTile_ + 1) % tiles_.size();
        const Find& find = findings.finds[nextTile_];
        Tile& tile = tiles_[nextTile_];
        if (std::exchange(tile.shown, find.world) == find.world) {
            continue;
        }
        Shot shot{.world = find.world, .view = find.view};
        shot.view.trails = 0.0;
        shot.view.background = View{}.background; // Ink on paper is too faint at this size.
        shot.view.coloring = Coloring::Type;
        shot.camera = Camera{.pixels = {size.x, size.y}}.fittedTo(regionOf(find.view, *find.world));
        shot.camera.span = std::min(shot.camera.span, widestTileSpan(*find.world));
        canvas_->draw(shot, tile.picture, {size.x, size.y});
        --budget;
    }
}

} // namespace corpuscle
