// One pass of a stable radix sort, by the byte at bit part.x. Each workgroup has a tile of part.y rows of entries.
// With TALLY it counts the tile's digits, and without it moves the entries by those counts.

layout(std430, binding = 0) readonly buffer From { uvec2 from[]; };
layout(std430, binding = 1) buffer Tallies { uint tallies[]; }; // For each tile, for each digit.
layout(std430, binding = 2) writeonly buffer To { uvec2 to[]; };

shared uint counts[GROUP];

uint indexIn(uint row) {
    return (gl_WorkGroupID.x * part.y + row) * uint(GROUP) + gl_LocalInvocationID.x;
}

uint digitOf(uvec2 entry) {
    return entry.x >> part.x & 255u;
}

#ifdef TALLY
void main() {
    const uint lane = gl_LocalInvocationID.x;
    counts[lane] = 0u;
    barrier();
    for (uint row = 0u; row < part.y && indexIn(row) < world.count; ++row) {
        atomicAdd(counts[digitOf(from[indexIn(row)])], 1u);
    }
    barrier();
    tallies[gl_WorkGroupID.x * uint(GROUP) + lane] = counts[lane];
}
#else
const uint kWords = uint(GROUP) / 32u;

shared uint nextPlaces[GROUP];     // For each digit.
shared uint lanes[kWords * GROUP]; // For each digit, a bit for each lane of the row that has it.

uint lanesBefore(uint digit, uint lane) {
    uint found = 0u;
    for (uint word = 0u; word < kWords; ++word) {
        const int bits = clamp(int(lane) - 32 * int(word), 0, 32);
        found += uint(bitCount(lanes[word * GROUP + digit] & (bits == 32 ? ~0u : (1u << bits) - 1u)));
    }
    return found;
}

void main() {
    const uint lane = gl_LocalInvocationID.x; // It also stands for a digit.
    uint total = 0u;
    uint before = 0u;
    for (uint tile = 0u; tile < gl_NumWorkGroups.x; ++tile) {
        before = tile == gl_WorkGroupID.x ? total : before;
        total += tallies[tile * uint(GROUP) + lane];
    }
    counts[lane] = total;
    barrier();
    for (uint digit = 0u; digit < lane; ++digit) {
        before += counts[digit];
    }
    for (uint row = 0u; row < part.y; ++row) {
        nextPlaces[lane] = before;
        for (uint word = 0u; word < kWords; ++word) {
            lanes[word * GROUP + lane] = 0u;
        }
        barrier();
        const bool isThere = indexIn(row) < world.count;
        const uvec2 entry = from[min(indexIn(row), world.count - 1u)];
        if (isThere) {
            atomicOr(lanes[lane / 32u * GROUP + digitOf(entry)], 1u << lane % 32u);
        }
        barrier();
        if (isThere) {
            to[nextPlaces[digitOf(entry)] + lanesBefore(digitOf(entry), lane)] = entry;
        }
        before += lanesBefore(lane, uint(GROUP));
        barrier();
    }
}
#endif
