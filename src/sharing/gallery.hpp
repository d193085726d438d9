#pragma once

#include "platform/embedded_file.hpp"

#include <corpuscle/scene.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace corpuscle {

/// The id of the scene that opens when nothing else is asked for.
inline constexpr std::string_view kFirstScene = "shallows";

struct GalleryEntry {
    std::string id; ///< The name of its file in assets/scenes, without ".toml".
    Scene scene;
};

/// The scenes that are built into the program, in order of id.
std::vector<GalleryEntry> galleryScenes();

std::optional<Scene> findGalleryScene(std::string_view id);

/// The files of assets/creatures. The page does not have them.
std::span<const EmbeddedFile> creatureFiles();

/// The bytes of a PNG file of 256 x 160 pixels, or none for an unknown id. The page does not have it.
std::string_view galleryThumbnail(std::string_view id);

} // namespace corpuscle
