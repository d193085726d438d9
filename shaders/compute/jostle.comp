// Turns and shifts each body's particles, as turnAndJostle does.

layout(std430, binding = 4) buffer Places { Place places[]; };
layout(std430, binding = 5) buffer Motions { Motion motions[]; };
layout(std430, binding = 6) readonly buffer Jostles { Jostle jostles[]; };

void main() {
    const uint i = gl_GlobalInvocationID.x;
    if (i >= world.count || uint(ownerOf(places[i])) >= world.bodies) {
        return;
    }
    Place place = places[i];
    Motion motion = motions[i];
    const Jostle jostle = jostles[ownerOf(place)];
    const mat3 turn = mat3(jostle.turn);
    const vec3 offset = shortest(place.at - jostle.centre.xyz);
    motion.velocity = turn * (motion.velocity - jostle.medium.xyz) + jostle.medium.xyz;
    moveBy(place.at, motion, jostle.shift.xyz + turn * offset - offset);
    places[i] = place;
    motions[i] = motion;
}
