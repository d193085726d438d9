#include "platform/embedded_file.hpp"
#include "sharing/gallery.hpp"

#include <algorithm>

// Apart from gallery.cpp, so that a program that shows no thumbnails does not carry them.

namespace corpuscle {

std::span<const EmbeddedFile> thumbnailFiles();

std::string_view galleryThumbnail(std::string_view id) {
    const auto files = thumbnailFiles();
    const auto found = std::ranges::find(files, std::string(id) + ".png", &EmbeddedFile::name);
    return found == files.end() ? std::string_view() : found->content;
}

} // namespace corpuscle
