#pragma once

#include "analysis/specimen.hpp"
#include "scenes/scene_text.hpp"

#include <corpuscle/origin.hpp>
#include <corpuscle/world.hpp>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace corpuscle {

struct ParticleTable;

/// What opening any file gives.
struct Document {
    Origin origin;
    View view;
    World world;                              ///< It is spawned if the file holds no particles.
    std::vector<std::string> notes;           ///< One-line remarks for the user, such as what an import had to assume.
    std::shared_ptr<const Specimen> creature; ///< If the file holds one. The world then has it alone.
    std::uint64_t moment = 0; ///< The step that a share line names. Whoever shows the world takes it there.

    Scene scene() const { return origin.sceneWith(world.rules, view); }
};

/// The scene with freshly spawned particles.
Document documentOf(const Scene& scene, std::vector<std::string> notes = {});

Document documentOf(Specimen specimen);

/// The scene with a table's particles, whose numbers become its types' counts. Throws Error on an unknown type.
Document documentOf(const Scene& scene, ParticleTable table, std::vector<std::string> notes);

/// Applies settings. Particles that a file held stay, and follow their type's mass as they do in the window.
Document changedBy(Settings settings, Document document);

/// Opens a file of any format that docs/importing.md lists, which it tells by content. A matrix, or a table of
/// particles other than planets, is applied to a copy of `current`, if there is one. Throws Error with the file's name
/// and the cause.
Document openDocument(const std::filesystem::path& path, const Document* current = nullptr, Settings settings = {});

/// The same for a file's bytes. `source` names them in messages.
Document openBytes(std::string bytes, std::string_view source, const Document* current = nullptr,
                   Settings settings = {});

/// The same for what WORLD takes: a file, or else the id of a gallery scene, or a share line.
Document openNamed(const std::string& name, Settings settings = {});

/// The same for text from the clipboard.
Document openPasted(std::string_view text, const Document* current = nullptr);

} // namespace corpuscle
