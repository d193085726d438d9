#pragma once

#include <corpuscle/world_file.hpp>

#include <span>

// The chunks in which a PNG file carries its world.

namespace corpuscle {

inline constexpr std::string_view kNoWorldInPicture = "the picture holds no world: Corpuscle did not save it, or an "
                                                      "editor or a chat program has since taken the world out";

bool isPicture(std::string_view bytes);

/// `content` is a snapshot, or the text of a scene. `trail` is from encodeTrail.
void addWorldChunk(std::string& png, std::string_view content, std::span<const std::string> trail = {});

void addDpiChunk(std::string& png, std::size_t dpi);

/// Empty if it has none. Throws Error, with `source` and the cause, if the file is damaged.
std::optional<WorldFile> worldInPicture(std::string_view bytes, std::string_view source);

} // namespace corpuscle
