#pragma once

#include <corpuscle/origin.hpp>
#include <corpuscle/world.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the programs can open, save and paint. It needs the target Corpuscle::files. Each function throws Error on bad
// input, and then changes neither its arguments nor an earlier file.

namespace corpuscle {

struct TimedEdit;

/// A world, with all else that its files hold.
struct WorldFile {
    Origin origin;
    View view;
    World world;
    std::uint64_t moment = 0;       ///< The step that a share line names. goToMoment takes the world there.
    std::vector<std::string> notes; ///< Remarks for the user, such as what an import had to assume.
    std::optional<World> creature;  ///< Of a kept creature: `world` as it was kept, with its genome still apart.
    std::shared_ptr<const std::vector<TimedEdit>>
        edits; ///< What a share line has for the way to its moment, if anything.
    /// Of a picture, which opens paused: the earlier moments that its trails were drawn from, oldest first.
    std::optional<std::vector<std::shared_ptr<const World>>> still;

    Scene scene() const { return origin.sceneWith(world.rules, view); }
};

/// Each is a key of a scene and its value, as `--set` takes them: "world.drag=0.1", or "types.amber.mass=2".
using KeyValues = std::vector<std::string>;

/// Takes all that the programs' WORLD does: a file of any form, the id of a gallery scene, a share line or a link.
WorldFile openWorldFile(const std::string& name);

/// The same for the content of a file.
WorldFile decodeWorldFile(std::string bytes);

/// Steps the world to `moment`, and makes the line's edits on the way. `onStep` is called after each step. If it fails
/// or is cancelled, the world is as far as it came, with no moment left to go to. `threads` = 0 uses every core.
void goToMoment(WorldFile& file, int threads = 0, const std::function<void(const World&)>& onStep = {});

/// As `--recipe` with `--seed` and `--set`.
WorldFile makeWorldFile(std::string_view recipe, std::uint64_t seed, const KeyValues& settings = {});

/// A world that is still as it was spawned is spawned again. In any other, the particles stay.
void setKeys(WorldFile& file, const KeyValues& settings);

/// The scene as TOML, with the keys that a scene file would leave out.
std::string listKeys(const WorldFile& file);

enum class Form : std::uint8_t {
    Snapshot,  ///< The whole world, which goes on bit for bit.
    Scene,     ///< TOML, with no particles.
    ShareLine, ///< The scene and the moment.
    Table,     ///< The particles as CSV.
    Picture,   ///< A PNG that carries the snapshot, or past 200,000 particles only the scene.
};

/// In pixels.
struct PictureSize {
    int width = 1024;
    int height = 1024;
};

std::string encodeWorldFile(const WorldFile& file, Form form, PictureSize size = {});

/// The ending chooses the form: .toml, .txt for a share line, .csv, .png, or any other for a snapshot.
/// Returns notes for the user.
std::vector<std::string> saveWorldFile(const std::filesystem::path& path, const WorldFile& file, PictureSize size = {});

/// Writes a .creature file of the one at this position in listCreatures.
void saveCreatureFile(const std::filesystem::path& path, const WorldFile& file, std::size_t creature);

/// Three bytes of sRGB for each pixel, top row first, framed and lit as the view says. `threads` = 0 uses every core.
std::vector<std::uint8_t> paintPicture(const WorldFile& file, PictureSize size, int threads = 0);

} // namespace corpuscle
