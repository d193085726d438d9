// Puts the particles in the order of the sorted entries, and finds where each group starts.

layout(std430, binding = 0) readonly buffer Entries { uvec2 entries[]; };
layout(std430, binding = 1) readonly buffer FromPlaces { Place fromPlaces[]; };
layout(std430, binding = 2) readonly buffer FromMotions { Motion fromMotions[]; };
layout(std430, binding = 3) readonly buffer FromIds { uvec2 fromIds[]; };
layout(std430, binding = 4) writeonly buffer Places { Place places[]; };
layout(std430, binding = 5) writeonly buffer Motions { Motion motions[]; };
layout(std430, binding = 6) writeonly buffer Ids { uvec2 ids[]; };
layout(std430, binding = 7) writeonly buffer Accelerations { vec4 accelerations[]; };
layout(std430, binding = 8) writeonly buffer Starts { uint starts[]; };

void main() {
    const uint i = gl_GlobalInvocationID.x;
    if (i < world.count) {
        const uint from = entries[i].y;
        places[i] = fromPlaces[from];
        motions[i] = fromMotions[from];
        ids[i] = fromIds[from];
        accelerations[i] = vec4(0.0);
    }
    if (i <= world.dustGroup) {
        uint low = 0u;
        for (uint high = world.count; low < high;) {
            const uint middle = (low + high) / 2u;
            if (entries[middle].x < i) {
                low = middle + 1u;
            } else {
                high = middle;
            }
        }
        starts[i] = low;
    }
}
