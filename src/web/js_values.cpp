#include "web/js_values.hpp"

#include "edits/hand.hpp"
#include "model/genome.hpp"
#include "model/particle_columns.hpp"

#include <emscripten/bind.h>

#include <array>
#include <bit>

namespace corpuscle {
namespace {

template <class Value>
void readArray(const Js& array, std::vector<Value>& values) {
    values.resize(array.isUndefined() ? 0 : array["length"].as<std::size_t>());
    if (!values.empty()) {
        Js(emscripten::typed_memory_view(values.size(), values.data())).call<void>("set", array);
    }
}

template <class Part>
using Words = std::array<std::uint64_t, sizeof(Part) / sizeof(std::uint64_t)>;

template <class Part>
void appendWords(std::vector<std::uint64_t>& words, const Part& part) {
    std::ranges::copy(std::bit_cast<Words<Part>>(part), std::back_inserter(words));
}

template <class Part>
void takeWords(std::span<const std::uint64_t>& words, Part& part) {
    Words<Part> own{};
    std::ranges::copy(words.first(own.size()), own.begin());
    part = std::bit_cast<Part>(own);
    words = words.subspan(own.size());
}

template <class Visit>
void forEachDrawnPart(Individual& one, Visit visit) {
    for (const auto number : kIndividualNumbers) {
        visit(one.*number);
    }
    for (const Gene& gene : genes()) {
        if (gene.shape == Gene::Shape::One) {
            visit(gene.entries(one.genome).front());
        }
    }
    visit(one.situation);
}

} // namespace

Js toJsArray(std::string_view bytes) {
    return toJsArray(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
}

Js toJs(const World& world) {
    const Particles& particles = world.particles;
    Js columns = Js::object();
    forEachColumn([&]<class Value>(ParticleColumn<Value> column) {
        if constexpr (std::is_arithmetic_v<Value>) { // Drawing needs no more digits.
            columns.set(std::string(column.name), toJsArray(column.of(particles)));
        }
    });
    std::vector<std::uint64_t> living;
    for (Individual one : world.ecosystem.living) {
        forEachDrawnPart(one, [&](const auto& part) { appendWords(living, part); });
    }
    columns.set("living", toJsArray(living));
    std::vector<std::uint64_t> ended;
    for (const Ending& ending : world.ecosystem.ended) {
        appendWords(ended, ending);
    }
    columns.set("ended", toJsArray(ended));
    return columns;
}

void readParticles(const Js& columns, World& world) {
    forEachColumn([&]<class Value>(ParticleColumn<Value> column) {
        if constexpr (std::is_arithmetic_v<Value>) {
            readArray(columns[std::string(column.name)], column.of(world.particles));
        }
    });
    std::vector<std::uint64_t> words;
    readArray(columns["living"], words);
    for (std::span<const std::uint64_t> rest = words; !rest.empty();) {
        forEachDrawnPart(world.ecosystem.living.emplace_back(), [&](auto& part) { takeWords(rest, part); });
    }
    readArray(columns["ended"], words);
    for (std::span<const std::uint64_t> rest = words; !rest.empty();) {
        takeWords(rest, world.ecosystem.ended.emplace_back());
    }
}

EMSCRIPTEN_BINDINGS(values) {
    emscripten::value_object<Outcome>("Outcome").field("ok", &Outcome::ok).field("message", &Outcome::message);
    emscripten::value_object<Vec2>("Vec2").field("x", &Vec2::x).field("y", &Vec2::y);
    emscripten::value_object<Disc>("Disc").field("centre", &Disc::centre).field("radius", &Disc::radius);
}

} // namespace corpuscle
