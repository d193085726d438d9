// Sums the forces on one block of receivers from runs of sources. The laws are those of step/forces/laws-inl.hpp.
// Each force is summed by one invocation in a fixed order, so a run repeats exactly.

layout(local_size_x = BLOCK) in;

struct Task {
    uint first; // Of the receivers.
    uint count;
    uint firstRun;
    uint endRun;
};

layout(std430, binding = 0) readonly buffer Positions { float positions[]; }; // Every x, and then every y.
layout(std430, binding = 1) readonly buffer Charges { uint charges[]; };      // Masses, or four types in each.
layout(std430, binding = 2) readonly buffer Owners { uint owners[]; };
layout(std430, binding = 3) readonly buffer Terms { vec4 pairTerms[]; };
layout(std430, binding = 4) readonly buffer Genes { float genes[]; };
layout(std430, binding = 5) readonly buffer Tasks { Task tasks[]; };
layout(std430, binding = 6) readonly buffer Runs { uvec2 runs[]; };
layout(std430, binding = 7) buffer Forces { float forces[]; };                // As the positions are.

layout(location = 0) uniform uvec4 counts; // Particles, types, this dispatch's first task, and the term that genes change.
layout(location = 1) uniform vec4 numbers; // The squared softening, g or the rivalry, and the size of a wrapped world.

shared vec2 tilePositions[BLOCK];
shared uvec2 tileCharges[BLOCK]; // And the owner.

uint chargeOf(uint i) {
#ifdef GRAVITY
    return charges[i];
#else
    return bitfieldExtract(charges[i / 4u], int(i % 4u) * 8, 8);
#endif
}

uint ownerOf(uint i) {
#ifdef CREATURES
    return owners[i];
#else
    return 0u;
#endif
}

// Force / distance.
float pull(float squared, uvec2 receiver, uvec2 source) {
    float inverse = inversesqrt(squared + numbers.x);
#ifdef GRAVITY
    // Kept apart, these two do not overflow where the force does not.
    precise float weight = numbers.y * uintBitsToFloat(receiver.x) * inverse;
    precise float field = uintBitsToFloat(source.x) * (inverse * inverse);
    return squared >= 1.1754944e-38 ? weight * field : 0.0;
#else
    vec4 terms = pairTerms[receiver.x * counts.y + source.x];
#ifdef CREATURES
    // The free are the last number, and so come first.
    terms[counts.w] += genes[((receiver.y + 1u) * counts.y + receiver.x) * counts.y + source.x];
#endif
#ifdef TENT
    float pastCore = 1.0 - terms.x * inverse;
    float own = min(pastCore, max(terms.y * inverse - 1.0, 0.0)) * (pastCore < 0.0 ? terms.z : terms.w);
#else
    float fade = max(1.0 - squared * terms.z, 0.0);
    float own = inverse * inverse * (terms.x - terms.y * inverse) * (fade * fade);
#endif
    own = squared > 0.0 ? own : 0.0;
    return receiver.y == source.y ? own : min(own, -numbers.y * own);
#endif
}

void main() {
    Task task = tasks[counts.z + gl_WorkGroupID.x];
    uint lane = gl_LocalInvocationID.x;
    uint i = task.first + min(lane, task.count - 1u);
    vec2 position = vec2(positions[i], positions[counts.x + i]);
    uvec2 receiver = uvec2(chargeOf(i), ownerOf(i));
    vec2 force = vec2(0.0);
    for (uint run = task.firstRun; run < task.endRun; ++run) {
        uint end = runs[run].y;
        for (uint first = runs[run].x; first < end; first += uint(BLOCK)) {
            uint j = min(first + lane, end - 1u);
            tilePositions[lane] = vec2(positions[j], positions[counts.x + j]);
            tileCharges[lane] = uvec2(chargeOf(j), ownerOf(j));
            barrier();
            vec2 sum = vec2(0.0);
            for (uint k = 0u; k < min(uint(BLOCK), end - first); ++k) {
                vec2 way = tilePositions[k] - position;
#ifdef WRAPS
                way -= numbers.zw * roundEven(way / numbers.zw);
#endif
                sum += way * pull(dot(way, way), receiver, tileCharges[k]);
            }
            force += sum;
            barrier();
        }
    }
    if (lane < task.count) {
        forces[i] += force.x;
        forces[counts.x + i] += force.y;
    }
}
