#include "web/js_values.hpp"

#include <emscripten/bind.h>

namespace corpuscle {

Js toJsArray(std::string_view bytes) {
    return Js(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())))
        .call<Js>("slice");
}

Js objectOf(std::initializer_list<std::pair<const char*, JsMember>> members) {
    Js object = Js::object();
    for (const auto& [name, member] : members) {
        object.set(name, member.value);
    }
    return object;
}

EMSCRIPTEN_BINDINGS(values) {
    emscripten::value_object<Outcome>("Outcome").field("ok", &Outcome::ok).field("message", &Outcome::message);
    emscripten::value_object<Vec2>("Vec2").field("x", &Vec2::x).field("y", &Vec2::y);
}

} // namespace corpuscle
