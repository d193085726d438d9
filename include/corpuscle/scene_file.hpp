#pragma once

#include <corpuscle/scene.hpp>

#include <filesystem>

namespace corpuscle {

/// Reads a scene file, as docs/scene-format.md describes it. Throws Error with the file, the line and the cause.
Scene loadScene(const std::filesystem::path& path);

/// Writes a scene file that reads back as the same scene. Throws Error, and leaves an earlier file whole, if the scene
/// is invalid or the write fails.
void saveScene(const std::filesystem::path& path, const Scene& scene);

} // namespace corpuscle
