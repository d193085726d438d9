#pragma once

#include <corpuscle/world_file.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

// A .corpuscle file: a world that goes on bit for bit, and its scene. docs/files.md gives the layout.

namespace corpuscle {

inline constexpr std::string_view kSnapshotExtension = ".corpuscle";

/// Throws Error on an invalid world.
std::string encodeSnapshot(const Origin& origin, const View& view, const World& world);

/// Throws Error, and leaves an earlier file whole, if the write fails. openDocument reads the file.
void saveSnapshot(const std::filesystem::path& path, const Origin& origin, const View& view, const World& world);

/// Whether the bytes begin as a snapshot does, even one that is cut short.
bool isSnapshot(std::string_view bytes);

/// Throws Error, with `source` and the cause, on bytes that are cut, altered or newer.
WorldFile decodeSnapshot(std::string_view bytes, std::string_view source);

} // namespace corpuscle
