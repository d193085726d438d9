// Each workgroup makes the BodySums of one body, from part.x on.

layout(std430, binding = 0) readonly buffer Starts { uint starts[]; };
layout(std430, binding = 1) readonly buffer Places { Place places[]; };
layout(std430, binding = 2) readonly buffer Motions { Motion motions[]; };
layout(std430, binding = 3) writeonly buffer AllSums { Sums allSums[]; };

shared vec4 offsets[GROUP];
shared vec4 velocities[GROUP];

void main() {
    const uint body = part.x + gl_WorkGroupID.x;
    const uint lane = gl_LocalInvocationID.x;
    const uint first = starts[body];
    const uint end = starts[body + 1u];
    Sums sums = Sums(first < end ? places[first].at : vec3(0.0), end - first, vec4(0.0), vec4(0.0));
    for (uint i = first + lane; i < end; i += uint(GROUP)) {
        const vec3 offset = shortest(places[i].at - sums.anchor);
        sums.offsets += vec4(offset, dot(offset, offset));
        sums.velocities.xyz += motions[i].velocity;
    }
    offsets[lane] = sums.offsets;
    velocities[lane] = sums.velocities;
    barrier();
    if (lane == 0u) {
        for (uint other = 1u; other < min(uint(GROUP), sums.size); ++other) {
            sums.offsets += offsets[other];
            sums.velocities += velocities[other];
        }
        allSums[body] = sums;
    }
}
