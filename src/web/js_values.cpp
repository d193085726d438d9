#include "web/js_values.hpp"

#include "edits/hand.hpp"
#include "model/genome.hpp"
#include "model/particle_columns.hpp"

#include <emscripten/bind.h>

#include <array>

namespace corpuscle {
namespace {

template <class Value>
void readArray(const Js& array, std::vector<Value>& values) {
    values.resize(array.isUndefined() ? 0 : array["length"].as<std::size_t>());
    if (!values.empty()) {
        Js(emscripten::typed_memory_view(values.size(), values.data())).call<void>("set", array);
    }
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
    for (const Individual& one : world.ecosystem.living) {
        for (const auto number : kIndividualNumbers) {
            living.push_back(one.*number);
        }
    }
    columns.set("living", toJsArray(living));
    return columns;
}

void readParticles(const Js& columns, World& world) {
    forEachColumn([&]<class Value>(ParticleColumn<Value> column) {
        if constexpr (std::is_arithmetic_v<Value>) {
            readArray(columns[std::string(column.name)], column.of(world.particles));
        }
    });
    std::vector<std::uint64_t> living;
    readArray(columns["living"], living);
    world.ecosystem.living.assign(living.size() / kIndividualNumbers.size(), {});
    std::size_t index = 0;
    for (Individual& one : world.ecosystem.living) {
        for (const auto number : kIndividualNumbers) {
            one.*number = living[index++];
        }
    }
}

EMSCRIPTEN_BINDINGS(values) {
    emscripten::value_object<Outcome>("Outcome").field("ok", &Outcome::ok).field("message", &Outcome::message);
    emscripten::value_object<Vec2>("Vec2").field("x", &Vec2::x).field("y", &Vec2::y);
    emscripten::value_object<Disc>("Disc").field("centre", &Disc::centre).field("radius", &Disc::radius);
}

} // namespace corpuscle
