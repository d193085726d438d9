// Moves all but the dust by part.x half steps, or not at all if part.y is 1, and gives each particle its group.

layout(std430, binding = 4) readonly buffer FromPlaces { Place fromPlaces[]; };
layout(std430, binding = 5) readonly buffer FromMotions { Motion fromMotions[]; };
layout(std430, binding = 6) writeonly buffer Places { Place places[]; };
layout(std430, binding = 7) writeonly buffer Motions { Motion motions[]; };
layout(std430, binding = 8) writeonly buffer Entries { uvec2 entries[]; }; // The group and the index.

// The grid repeats without end. Particles that only seem near then cost time, but are out of range.
uint groupOf(Place place) {
    const int owner = ownerOf(place);
    if (owner == kDust || uint(owner) < world.bodies) {
        return owner == kDust ? world.dustGroup : uint(owner);
    }
    const vec3 cells = vec3(world.cells);
    const vec3 whole = floor((place.at + 0.5 * world.size) * world.cellsPerLength);
    const ivec3 cell = clamp(ivec3(whole - cells * floor((whole + 0.5) / cells)), ivec3(0), world.cells - 1);
    return world.bodies + uint((cell.z * world.cells.y + cell.y) * world.cells.x + cell.x);
}

void main() {
    const uint i = gl_GlobalInvocationID.x;
    if (i >= world.count) {
        return;
    }
    Place place = fromPlaces[i];
    Motion motion = fromMotions[i];
    if (ownerOf(place) != kDust && part.y == 0u) {
        moveBy(place.at, motion, motion.velocity * (0.5 * world.dt * float(part.x)));
    }
    places[i] = place;
    motions[i] = motion;
    entries[i] = uvec2(groupOf(place), i);
}
