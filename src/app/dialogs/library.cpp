#include "app/dialogs/library.hpp"

#include "app/app.hpp"
#include "io/png.hpp"
#include "store/folders.hpp"

#include <fmt/core.h>

#include <array>

namespace corpuscle {
namespace {

bool drawRecentFiles(App& app) {
    std::optional<std::filesystem::path> chosen;
    const auto offer = [&](const std::filesystem::path& path, std::string_view label) {
        ImGui::PushID(path.string().c_str());
        if (menuItem(label, describeAge(path), "")) {
            chosen = path;
        }
        ImGui::PopID();
    };
    heading(app.preferences.recentFiles.empty() ? "Files that you open or save are listed here." : "Files");
    for (const std::filesystem::path& path : app.preferences.recentFiles) {
        offer(path, path.string());
    }
    heading(app.documents.earlierAutosaves().empty() ? "So is the last world of each window that is closed."
                                                     : "Autosaves");
    for (const std::filesystem::path& path : app.documents.earlierAutosaves()) {
        offer(path, "The last world of an earlier window");
    }
    if (chosen) {
        app.documents.open(*chosen);
    }
    return !chosen;
}

} // namespace

void LibraryDialog::open(App& app) {
    textures_.clear();
    app.documents.findFavourites();
    if (gallery_.empty()) {
        gallery_ = galleryScenes();
        for (const GalleryEntry& entry : gallery_) {
            const std::string_view png = galleryThumbnail(entry.id);
            thumbnails_.push_back(png.empty() ? Image{} : decodePng(png));
        }
    }
}

bool LibraryDialog::draw(App& app) {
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
        staysOpen = drawGallery(app);
    } else {
        staysOpen = page_ == 1 ? drawFavourites(app) : drawRecentFiles(app);
    }
    ImGui::EndChild();
    return staysOpen;
}

bool LibraryDialog::drawGallery(App& app) {
    CardGrid grid = CardGrid::filling(em(11.5F), em(4.9F));
    bool staysOpen = true;
    for (std::size_t index = 0; index < gallery_.size(); ++index) {
        const Scene& scene = gallery_[index].scene;
        if (grid.add(textureOf(gallery_[index].id, thumbnails_[index]), false, scene.name, scene.description)
                .isClicked) {
            app.editor.restart(scene);
            app.setPaused(false);
            staysOpen = false;
        }
    }
    return staysOpen;
}

bool LibraryDialog::drawFavourites(App& app) {
    if (app.documents.favourites().empty()) {
        paragraph(
            fmt::format("Press {} while you watch a world, and it is kept here.", infoOf(Action::Favourite).keys()),
            theme().muted);
    }
    CardGrid grid = CardGrid::filling(em(11.5F), em(3));
    bool staysOpen = true;
    for (const Favourite& favourite : app.documents.favourites()) {
        const std::string path = favourite.snapshot.string();
        if (grid.add(textureOf(path, favourite.thumbnail), false, favourite.snapshot.stem().string(), describeAge(path))
                .isClicked) {
            app.documents.open(favourite.snapshot);
            staysOpen = false;
        }
        tooltip("Click to go on with this world, or right-click to delete it.");
        if (beginMenu(path, ImGui::IsItemClicked(ImGuiMouseButton_Right), grid.pictureSize().x)) {
            if (menuItem("Delete for good", "", "")) {
                app.documents.forgetFavourite(favourite.snapshot);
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
