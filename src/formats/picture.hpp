#pragma once

#include "formats/opening.hpp"
#include "sharing/picture_chunk.hpp"
#include "view/image.hpp"
#include "view/trail_log.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// A PNG file that carries its world in a private chunk.

namespace corpuscle {

/// With more particles than this, a picture carries only the scene. libpng refuses a chunk of over 8 MB.
inline constexpr std::size_t kMaxPictureParticles = 200'000;

/// The trails that a picture brought. Any other file has none.
inline TrailLog trailOf(const WorldFile& file) {
    return {file.still.value_or(TrailLog::Moments()), file.world};
}

/// The bytes of the PNG file, with the view's DPI and transparency. `past` is what the image's trails were drawn from.
std::string encodePicture(const Image& image, const Origin& origin, const View& view, const World& world,
                          const TrailLog& past = {});

/// Returns a note for the user if the picture carries only the scene. Throws Error, and leaves an earlier file whole,
/// if the write fails. openDocument reads the file.
std::optional<std::string> savePicture(const std::filesystem::path& path, const Image& image, const Origin& origin,
                                       const View& view, const World& world, const TrailLog& past = {});

/// The world in a picture. A black-and-white one that has none gives walls to a copy of `current`, or to a food web.
/// Throws Error, with `source` and the cause, on any other, or if the file is damaged.
WorldFile decodePicture(std::string_view bytes, std::string_view source, const WorldFile* current = nullptr);

} // namespace corpuscle
