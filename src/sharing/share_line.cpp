#include "sharing/share_line.hpp"

#include "model/failure.hpp"
#include "scenes/scene_text.hpp"
#include "sharing/bytes.hpp"
#include "sharing/compression.hpp"
#include "sharing/edit_text.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <array>
#include <optional>
#include <utility>

namespace corpuscle {
namespace {

constexpr std::string_view kShareDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// A first line that names a step. As a comment, it leaves the text a scene that any release reads.
constexpr std::string_view kMomentPrefix = "# step ";

/// Eight bytes are written as a number of eleven digits.
constexpr std::size_t kBlockBytes = 8;
constexpr std::size_t kBlockDigits = 11;

/// What the compressor may refer to without spelling it out. It is part of format 1, so it must never change.
constexpr std::string_view kShareDictionary =
    "locked = [[0, 1], mass_spread = half_life = products = [\"spawn = \"disc\"\nspawn_radius = spawn_x = spawn_y = "
    "spawn_speed = spawn_spin = \"bounce\"\"open\"\"respawn\"\"tent\"\"flat\"\"none\"true\ndescription = \""
    "format = 1\nname = \"\nseed = 1\n\n[world]\nwidth = 1400.0\nheight = 1400.0\nboundary = \"wrap\"\ndt = 1.0\n"
    "drag = 0.02\ndensity = 0.08\nsoftening = 4.0\nmax_speed = 0.0\nmax_particles = 6000\n\n[interaction]\n"
    "law = \"lattice\"\ngain = 1.0\nscale = 1.0\nasymmetry = 0.4\nreach = 5.0\nrepulsion = 1.0\ndrift = 0.0\n"
    "drift_steps = 6000.0\nattraction = [\n  [],\n]\nstrength = [\n  [],\n]\neq_dist = [\n  [],\n]\nr_min = 24.0\n"
    "r_max = 80.0\n\n[gravity]\ng = 0.0\n\n[decay]\nenabled = false\nhalf_life_scale = 1.0\n\n[solver]\n"
    "method = \"auto\"\n\n[view]\nsteps_per_second = 200.0\nx = 0.0\ny = 0.0\nspan = 0.0\nfollow = false\n"
    "dot_size = 1.0\nglow = 1.0\ntrails = 0.0\ncolor_by = \"type\"\n\n[recipe]\nname = \"colony\"\nparticles = 3000\n"
    "types = 5\nmass_min = 0.5\nmass_max = 5.0\neq_dist_min = 10.0\neq_dist_max = 60.0\nexponent_min = -3.5\n"
    "exponent_max = -0.5\nstrength_max = 0.075\nrepelling_share = 0.3\nlifetime_min = 2000.0\n"
    "lifetime_max = 10000.0\nproducts_min = 0\nproducts_max = 3\n\n"
    "[[types]]\nname = \"amber\"\ncolor = \"#ffb84d\"\nmass = \ncount = 600\n\n"
    "[[types]]\nname = \"teal\"\ncolor = \"#2ee6c5\"\nmass = \n[[types]]\nname = \"rose\"\ncolor = \"#ff5c8a\"\nmass = "
    "\n[[types]]\nname = \"azure\"\ncolor = \"#5c9dff\"\nmass = \n[[types]]\nname = \"lime\"\ncolor = \"#b6f05a\"\n"
    "mass = violet#b583ffcoral#ff7a45pearl#e8f1ff";

/// The bytes that the digits stand for. It passes over what wraps or quotes a message, such as "\n> ".
std::string readShareDigits(std::string_view text) {
    std::string bytes;
    std::uint64_t block = 0;
    std::size_t digits = 0;
    for (const char letter : text.substr(0, 2 * kMaxSceneBytes)) {
        if (const std::size_t digit = kShareDigits.find(letter); digit != std::string_view::npos) {
            block = block * kShareDigits.size() + digit;
            if (++digits % kBlockDigits == 0) {
                appendWhole<std::endian::big>(bytes, std::exchange(block, 0));
            }
        }
    }
    return bytes;
}

struct ShareStart {
    std::string_view format;
    std::string_view rest;
};

/// A folder in a link may be called "corpuscle2-web", so the hyphen must be followed by a whole block.
std::optional<ShareStart> findShareStart(std::string_view text, std::string_view word) {
    const std::string lower = lowercase(text); // A phone begins a message with a capital.
    for (std::size_t at = lower.find(word); at != std::string::npos; at = lower.find(word, at + 1)) {
        const std::string_view after = text.substr(at + word.size());
        const std::size_t hyphen = after.find_first_not_of("0123456789");
        if (hyphen == 0 || hyphen == std::string_view::npos || after[hyphen] != '-') {
            continue;
        }
        const std::string_view rest = after.substr(hyphen + 1);
        if (rest.substr(0, kBlockDigits).find_first_of("/#.-_?") == std::string_view::npos) {
            return ShareStart{after.substr(0, hyphen), rest};
        }
    }
    return std::nullopt;
}

} // namespace

std::string packLine(const LineKind& kind, std::string_view content, std::uint64_t format) {
    std::string packed = compressText(content, kShareDictionary);
    packed.resize((packed.size() + kBlockBytes - 1) / kBlockBytes * kBlockBytes);
    std::string line = fmt::format("{}{}-", kind.word, format);
    for (std::string_view rest = packed; !rest.empty();) {
        auto block = takeWhole<std::endian::big, std::uint64_t>(rest);
        std::array<char, kBlockDigits> digits{};
        for (std::size_t place = kBlockDigits; place-- > 0; block /= kShareDigits.size()) {
            digits[place] = kShareDigits[block % kShareDigits.size()];
        }
        line.append(digits.data(), digits.size());
    }
    return line;
}

bool hasLine(const LineKind& kind, std::string_view text) {
    return findShareStart(text, kind.word).has_value();
}

std::string unpackLine(const LineKind& kind, std::string_view text, std::string_view source) {
    const std::optional<ShareStart> start = findShareStart(text, kind.word);
    if (!start) {
        throw Error(fmt::format("{}: there is no {}, which begins with {}1-", source, kind.name, kind.word));
    }
    if (const std::uint64_t format = parseWhole(start->format).value_or(0); format == 0 || format > kind.newestFormat) {
        throw Error(
            fmt::format("{}: the {} has format {}, but this version reads up to format {}: it needs a newer Corpuscle",
                        source, kind.name, excerpt(start->format), kind.newestFormat));
    }
    std::optional<std::string> content =
        decompressText(readShareDigits(start->rest), kShareDictionary, kMaxSceneBytes + 1);
    if (!content) {
        throw Error(fmt::format("{}: the {} is cut short or altered: copy all of it again", source, kind.name));
    }
    return std::move(*content);
}

std::string shareLine(const Scene& scene, std::uint64_t moment, std::span<const TimedEdit> edits) {
    if (moment > kLatestMoment) {
        throw Error(fmt::format("a share line can name no step past {}", withCommas(kLatestMoment)));
    }
    const std::string text = (moment > 0 ? fmt::format("{}{}\n", kMomentPrefix, moment) : "") + formatScene(scene);
    edits = {edits.begin(), std::ranges::upper_bound(edits, moment, {}, &TimedEdit::step)};
    if (edits.empty()) {
        return packLine(kShareLine, text);
    }
    const std::string content = text + '\0' + formatEdits(edits, text, scene.view);
    std::string line = packLine(kShareLine, content, 2);
    if (line.size() > kLongestEditedLine || content.size() > kMaxSceneBytes) {
        throw Error(fmt::format("its edits are too many for a line, which has {} characters at most",
                                withCommas(kLongestEditedLine)));
    }
    return line;
}

SharedScene parseShareLine(std::string_view text, std::string_view source) {
    const std::string content = unpackLine(kShareLine, text, source);
    std::optional<std::uint64_t> moment = 0;
    if (content.starts_with(kMomentPrefix)) {
        moment = parseWhole(content.substr(0, content.find('\n')).substr(kMomentPrefix.size()));
    }
    if (!moment || *moment > kLatestMoment) {
        throw Error(fmt::format("{}: the share line's step must be from 0 to {}", source, withCommas(kLatestMoment)));
    }
    const std::size_t end = std::min(content.find('\0'), content.size());
    const std::string_view sceneText = std::string_view(content).substr(0, end);
    SharedScene shared{parseScene(sceneText, source), *moment};
    if (content.size() > kMaxSceneBytes) {
        throw Error(fmt::format("{}: the share line holds more than {} MB", source, kMaxSceneBytes >> 20U));
    }
    if (const auto cause = end == content.size() ? std::nullopt : failureOf([&] {
            shared.edits = parseEdits(std::string_view(content).substr(end + 1), sceneText, shared.moment);
        })) {
        throw Error(fmt::format("{}: the share line is refused, since {}", source, *cause));
    }
    return shared;
}

WorldFile worldFileOf(SharedScene shared) {
    const Scene& scene = shared.scene;
    return {.origin = originOf(scene),
            .view = scene.view,
            .world = spawnWorld(scene.rules, scene.seed),
            .moment = shared.moment,
            .edits = shared.edits.empty() ? nullptr
                                          : std::make_shared<const std::vector<TimedEdit>>(std::move(shared.edits))};
}

std::string caveatToSharing(const Rules& rules) {
    return rules.portable
               ? ""
               : "Other machines may give this world another course, since Same everywhere (solver.portable) is off.";
}

} // namespace corpuscle
