#include "ui/dialogs/library.hpp"

#include "app/actions.hpp"
#include "media/png.hpp"
#include "store/folders.hpp"

#include <fmt/core.h>

#include <array>

namespace corpuscle {

bool LibraryDialog::drawRecentFiles() {
    std::optional<std::filesystem::path> chosen;
    const auto offer = [&](const std::filesystem::path& path, std::string_view label) {
        ImGui::PushID(path.string().c_str());
        if (menuItem(label, describeAge(path), "")) {
            chosen = path;
        }
        ImGui::PopID();
    };
    heading(preferences_.recentFiles.empty() ? "Files that you open or save are listed here." : "Files");
    for (const std::filesystem::path& path : preferences_.recentFiles) {
        offer(path, path.string());
    }
    heading(documents_.earlierAutosaves().empty() ? "So is the last world of each window that is closed."
                                                  : "Autosaves");
    for (const std::filesystem::path& path : documents_.earlierAutosaves()) {
        offer(path, "The last world of an earlier window");
    }
    if (chosen) {
        documents_.open(*chosen);
    }
    return !chosen;
}

void LibraryDialog::open() {
    textures_.clear();
    documents_.findFavourites();
    if (gallery_.empty()) {
        gallery_ = galleryScenes();
        for (const GalleryEntry& entry : gallery_) {
            const std::string_view png = galleryThumbnail(entry.id);
            thumbnails_.push_back(png.empty() ? Image{} : decodePng(png));
        }
    }
}

bool LibraryDialog::draw() {
    constexpr auto kPages = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"Built in", "The worlds that come with Corpuscle."},
         {"Favourites", "The worlds that you have kept."},
         {"Recent", "Files and autosaves."}});
    dialogTitle("Gallery");
    for (std::size_t page = 0; page < kPages.size(); ++page) {
        ImGui::SameLine(0.0F, em(page == 0 ? 1.5F : 0.3F));
        if (button(kPages[page].first, kPages[page].second, em(6.5F),
                   page == page_ ? Emphasis::Chosen : Emphasis::Plain)) {
            page_ = page;
        }
    }
    ImGui::Dummy({0.0F, em(0.3F)});
    ImGui::BeginChild(std::string(kPages[page_].first).c_str());
    bool staysOpen = true;
    if (page_ == 0) {
        staysOpen = drawGallery();
    } else {
        staysOpen = page_ == 1 ? drawFavourites() : drawRecentFiles();
    }
    ImGui::EndChild();
    return staysOpen;
}

bool LibraryDialog::drawGallery() {
    CardGrid grid = CardGrid::filling(em(11.5F), em(4.9F));
    bool staysOpen = true;
    for (std::size_t index = 0; index < gallery_.size(); ++index) {
        const Scene& scene = gallery_[index].scene;
        if (grid.add(textureOf(gallery_[index].id, thumbnails_[index]), false, scene.name, scene.description)
                .isClicked) {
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
    CardGrid grid = CardGrid::filling(em(11.5F), em(3));
    bool staysOpen = true;
    for (const Favourite& favourite : documents_.favourites()) {
        const std::string path = favourite.snapshot.string();
        if (grid.add(textureOf(path, favourite.thumbnail), false, favourite.snapshot.stem().string(), describeAge(path))
                .isClicked) {
            documents_.open(favourite.snapshot);
            staysOpen = false;
        }
        tooltip("Click to go on with this world, or right-click to delete it.");
        if (beginMenu(path, ImGui::IsItemClicked(ImGuiMouseButton_Right), grid.pictureSize().x)) {
            if (menuItem("Delete for good", "", "")) {
                documents_.forgetFavourite(favourite.snapshot);
            }
            ImGui::EndPopup();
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
