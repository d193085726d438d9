#include "sharing/gallery.hpp"

#include "platform/embedded_file.hpp"
#include "scenes/scene_text.hpp"

#include <algorithm>

namespace corpuscle {

std::span<const EmbeddedFile> galleryFiles();

namespace {

std::string_view galleryId(const EmbeddedFile& file) {
    return file.name.substr(0, file.name.rfind('.'));
}

} // namespace

std::vector<GalleryEntry> galleryScenes() {
    std::vector<GalleryEntry> entries;
    for (const EmbeddedFile& file : galleryFiles()) {
        entries.push_back({std::string(galleryId(file)), parseScene(file.content, file.name)});
    }
    std::ranges::sort(entries, {}, &GalleryEntry::id);
    return entries;
}

std::optional<Scene> findGalleryScene(std::string_view id) {
    const auto files = galleryFiles();
    const auto found = std::ranges::find(files, id, galleryId);
    return found == files.end() ? std::nullopt : std::optional(parseScene(found->content, found->name));
}

} // namespace corpuscle
