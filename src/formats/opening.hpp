#pragma once

#include "analysis/kept_creature.hpp"
#include "scenes/scene_text.hpp"

#include <corpuscle/world_file.hpp>

namespace corpuscle {

struct ParticleTable;

/// The scene with freshly spawned particles.
WorldFile worldFileOf(const Scene& scene, std::vector<std::string> notes = {});

WorldFile worldFileOf(const KeptCreature& kept);

/// Null unless the file holds a kept creature.
std::shared_ptr<const KeptCreature> creatureIn(const WorldFile& document);

/// The scene with a table's particles, whose numbers become its types' counts. Throws Error on an unknown type.
WorldFile worldFileOf(const Scene& scene, ParticleTable table, std::vector<std::string> notes);

/// Applies settings. Particles that a file held stay, and follow their type's mass as they do in the window.
WorldFile changedBy(Settings settings, WorldFile document);

/// Opens a file of any format that docs/importing.md lists, which it tells by content. A matrix, or a table of
/// particles other than planets, is applied to a copy of `current`, if there is one. Throws Error with the file's name
/// and the cause.
WorldFile openDocument(const std::filesystem::path& path, const WorldFile* current = nullptr, Settings settings = {});

/// The same for a file's bytes. `source` names them in messages.
WorldFile openBytes(std::string bytes, std::string_view source, const WorldFile* current = nullptr,
                    Settings settings = {});

/// The same for what WORLD takes: a file, or else the id of a gallery scene, or a share line.
WorldFile openNamed(const std::string& name, Settings settings = {});

/// The same for text from the clipboard.
WorldFile openPasted(std::string_view text, const WorldFile* current = nullptr);

} // namespace corpuscle
