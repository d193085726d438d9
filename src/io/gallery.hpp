#pragma once

#include <corpuscle/scene.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace corpuscle {

struct GalleryEntry {
    std::string id; ///< The name of its file in assets/scenes, without ".toml".
    Scene scene;
};

/// The scenes that are built into the program, in order of id.
std::vector<GalleryEntry> galleryScenes();

std::optional<Scene> findGalleryScene(std::string_view id);

} // namespace corpuscle
