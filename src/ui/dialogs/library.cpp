#include "ui/dialogs/library.hpp"

#include "app/actions.hpp"
#include "edits/arena.hpp"
#include "media/png.hpp"
#include "model/failure.hpp"
#include "sharing/creature_file.hpp"
#include "store/folders.hpp"
#include "ui/widgets/action_buttons.hpp"
#include "ui/widgets/controls.hpp"

#include <fmt/core.h>

#include <array>

namespace corpuscle {

bool LibraryDialog::drawRecent() {
    std::optional<std::filesystem::path> chosen;
    paragraph("Files that you open or save are listed here.", theme().muted);
    for (const std::filesystem::path& path : preferences_.recentFiles) {
        if (menuItem(path.string(), describeAge(path), "")) {
            chosen = path;
        }
    }

    constexpr DiskBudget kBudget;
    ImGui::Dummy({0.0F, em(0.3F)});
    paragraph(fmt::format("A world that you have edited or run for a minute is kept here when you leave it, and so is "
                          "the last of each window. The newest {} stay, within {} GB.",
                          kBudget.worlds, kBudget.bytes / 1'000'000'000),
              theme().muted);
    Autosaver& autosaver = documents_.autosaver();
    CardGrid grid = CardGrid::filling(em(11.5F), em(4.2F));
    for (const std::filesystem::path& path : autosaver.earlier()) {
        const WorldPreview& preview = autosaver.preview(path);
        if (grid.add({textureOf(path.string(), preview.thumbnail), false, preview.name,
                      preview.name.empty() ? "" : describeAge(path) + "\n" + preview.facts,
                      "Goes on with this world."})) {
            chosen = path;
        }
        if (ImGui::IsItemVisible()) {
            autosaver.wantPreview(path);
        }
    }
    if (chosen) {
        documents_.open(*chosen);
    }
    return !chosen;
}

void LibraryDialog::open() {
    textures_.clear();
    entrants_.reset();
    problem_.clear();
    documents_.findFavourites();
    documents_.autosaver().findEarlier();
    if (gallery_.empty()) {
        gallery_ = galleryScenes();
        for (const GalleryEntry& entry : gallery_) {
            const std::string_view png = galleryThumbnail(entry.id);
            thumbnails_.push_back(png.empty() ? Image{} : decodePng(png));
        }
        for (const EmbeddedFile& file : creatureFiles()) {
            const auto kept = std::make_shared<const KeptCreature>(parseCreature(file.content, file.name));
            creatures_.emplace_back(kept, portraitOf(*kept));
        }
    }
}

bool LibraryDialog::draw() {
    constexpr auto kPages = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"Built in", "The worlds that come with Corpuscle."},
         {"Favourites", "The worlds that you have kept."},
         {"Creatures", "Creatures to stamp into the open world."},
         {"Recent", "Files, and the worlds that you have left."}});
    dialogTitle("Gallery");
    for (std::size_t page = 0; page < kPages.size(); ++page) {
        ImGui::SameLine(0.0F, em(page == 0 ? 1.5F : 0.3F));
        if (button(kPages[page].first, kPages[page].second, em(6.5F),
                   page == page_ ? Emphasis::Chosen : Emphasis::Plain)) {
            page_ = page;
        }
    }
    ImGui::SameLine(0.0F, em(1.5F));
    const bool startsTour = button(infoOf(Action::Tour).label, infoOf(Action::Tour).tooltip(), em(4.5F));
    ImGui::Dummy({0.0F, em(0.3F)});
    ImGui::BeginChild(std::string(kPages[page_].first).c_str(), {}, {}, ImGuiWindowFlags_NoNav);
    constexpr std::array kDrawPage{&LibraryDialog::drawGallery, &LibraryDialog::drawFavourites,
                                   &LibraryDialog::drawCreatures, &LibraryDialog::drawRecent};
    const bool staysOpen = (this->*kDrawPage[page_])();
    ImGui::EndChild();
    if (startsTour) {
        perform_(Action::Tour);
    }
    return staysOpen && !startsTour;
}

bool LibraryDialog::drawGallery() {
    CardGrid grid = CardGrid::filling(em(11.5F), em(5.1F));
    bool staysOpen = true;
    for (std::size_t index = 0; index < gallery_.size(); ++index) {
        const Scene& scene = gallery_[index].scene;
        if (grid.add({textureOf(gallery_[index].id, thumbnails_[index]), false, scene.name, scene.description})) {
            editor_.restart(scene);
            playback_.setPaused(false);
            staysOpen = false;
        }
    }
    return staysOpen;
}

bool LibraryDialog::drawFavourites() {
    if (documents_.favourites().empty()) {
        paragraph(
            fmt::format("Press {} while you watch a world, and it is kept here.", infoOf(Action::Favourite).keys()),
            theme().muted);
    }
    CardGrid grid = CardGrid::filling(em(11.5F), em(3.2F));
    return drawKept(grid, documents_.favourites(), "Goes on with this world.");
}

bool LibraryDialog::drawArenaChoice() {
    if (button("Arena", "Puts two to four creatures in a world with food and no mutation, and says who wins.", em(6.5F),
               entrants_ ? Emphasis::Chosen : Emphasis::Plain)) {
        entrants_ = entrants_ ? std::nullopt : std::optional(std::vector<KeptCreature>());
        problem_.clear();
    }
    ImGui::SameLine();
    if (!entrants_) {
        caption(fmt::format("To add your own, click one in any world and press Keep. The open world has {}.",
                            describeLaw(editor_.world().rules.law)),
                theme().muted);
        return true;
    }
    const bool starts =
        button("Start", "Opens the arena.", em(6.5F), entrants_->size() >= 2 ? Emphasis::Primary : Emphasis::Disabled);
    ImGui::SameLine();
    if (starts) {
        problem_ = failureOf([&] { naturalist_.startArena(*entrants_); }).value_or("");
    }
    caption(problem_.empty()
                ? fmt::format("Click two to four creatures that live by the same law: {} chosen.", entrants_->size())
                : problem_,
            problem_.empty() ? theme().muted : theme().error);
    return !starts || !problem_.empty();
}

void LibraryDialog::enter(KeptCreature creature) {
    problem_.clear();
    if (entrants_ &&
        std::erase_if(*entrants_, [&](const KeptCreature& one) { return one.origin.name == creature.origin.name; }) ==
            0 &&
        entrants_->size() < kMostInArena) {
        entrants_->push_back(std::move(creature));
    }
}

std::string LibraryDialog::titleOf(const std::string& name) const {
    const bool isEntered =
        entrants_ && std::ranges::any_of(*entrants_, [&](const KeptCreature& one) { return one.origin.name == name; });
    return isEntered ? "Entered: " + name : name;
}

bool LibraryDialog::drawCreatures() {
    const std::string_view help = entrants_ ? "Enters it for the arena, or takes it off."
                                            : "Takes this creature, to stamp it into the open world.";
    if (!drawArenaChoice()) {
        return false;
    }
    CardGrid grid = CardGrid::filling(em(11.5F), em(5.1F));
    bool staysOpen = drawKept(grid, documents_.creatures(), help);
    for (const auto& [kept, portrait] : creatures_) {
        const Origin& origin = kept->origin;
        if (grid.add({textureOf("creature " + origin.name, portrait), false, titleOf(origin.name),
                      origin.description + " " + summaryOf(*kept), help})) {
            entrants_ ? enter(*kept) : stampTool_.hold(kept);
            staysOpen = entrants_.has_value();
        }
    }
    return staysOpen;
}

bool LibraryDialog::drawKept(CardGrid& grid, std::span<const Favourite> kept, std::string_view help) {
    bool staysOpen = true;
    for (const Favourite& one : kept) {
        const std::string name = one.file.stem().string();
        const auto drawMenu = [&](float width) {
            if (!beginMenu("edit", button("Edit", "Renames or deletes it.", width, Emphasis::Quiet), em(17))) {
                return;
            }
            if (std::string typed = name; textField({.label = "Name"}, typed) && !trimmed(typed).empty()) {
                documents_.renameFavourite(one.file, std::string(trimmed(typed)));
                ImGui::CloseCurrentPopup();
            }
            if (menuItem("Delete for good", "", "")) {
                documents_.forgetFavourite(one.file);
            }
            ImGui::EndPopup();
        };
        if (grid.add({textureOf(one.file.string(), one.thumbnail), false, titleOf(name),
                      one.summary.empty() ? describeAge(one.file) : one.summary, help},
                     drawMenu)) {
            staysOpen = entrants_ && one.file.extension() == kCreatureExtension;
            if (staysOpen) {
                notices_.guard([&] { enter(creatureIn(openDocument(one.file))->named(name)); });
            } else {
                documents_.open(one.file);
            }
        }
    }
    return staysOpen;
}

const Target* LibraryDialog::textureOf(const std::string& key, const Image& image) {
    if (image.rgb.empty() || std::max(image.width, image.height) > largestPictureSide()) {
        return nullptr;
    }
    const auto [place, isNew] = textures_.try_emplace(key, Target::Depth::Byte);
    if (isNew) {
        place->second.resize({image.width, image.height});
        place->second.upload(image.rgb);
    }
    return &place->second;
}

} // namespace corpuscle
