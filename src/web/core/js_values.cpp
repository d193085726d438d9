#include "web/core/js_values.hpp"

#include "sandbox/hand.hpp"
#include "sim/particle_columns.hpp"

#include <emscripten/bind.h>

#include <array>

namespace corpuscle {
namespace {

/// In the order of forEachColumn.
constexpr std::array kColumnNames{"id", "type", "x", "y", "vx", "vy", "mass"};

} // namespace

Js toJsArray(std::string_view bytes) {
    return toJsArray(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
}

Js toJs(const Particles& particles) {
    Js columns = Js::object();
    std::size_t index = 0;
    forEachColumn([&](auto column) { columns.set(kColumnNames[index++], toJsArray(particles.*column)); });
    return columns;
}

void readParticles(const Js& columns, Particles& particles) {
    resize(particles, columns["id"]["length"].as<std::size_t>());
    std::size_t index = 0;
    forEachColumn([&](auto column) {
        Js(emscripten::typed_memory_view(particles.size(), (particles.*column).data()))
            .call<void>("set", columns[kColumnNames[index++]]);
    });
}

EMSCRIPTEN_BINDINGS(values) {
    emscripten::value_object<Outcome>("Outcome").field("ok", &Outcome::ok).field("message", &Outcome::message);
    emscripten::value_object<Vec2>("Vec2").field("x", &Vec2::x).field("y", &Vec2::y);
    emscripten::value_object<Disc>("Disc").field("centre", &Disc::centre).field("radius", &Disc::radius);
}

} // namespace corpuscle
