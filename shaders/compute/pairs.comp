// Adds to the acceleration of each particle from part.x on what the SLICE of its sources from part.y on gives it.
// Under the flat law, only the type part.z feels, and only the type part.w is felt.

layout(std430, binding = 0) buffer Report { Status status; };
layout(std430, binding = 1) readonly buffer Entries { uvec2 entries[]; };
layout(std430, binding = 2) readonly buffer Starts { uint starts[]; };
layout(std430, binding = 3) readonly buffer Places { Place places[]; };
layout(std430, binding = 4) readonly buffer Motions { Motion motions[]; };
layout(std430, binding = 5) buffer Accelerations { vec4 accelerations[]; };
layout(std430, binding = 6) readonly buffer Terms { vec4 pairTerms[]; }; // As PairTable orders them.
layout(std430, binding = 7) readonly buffer Genes { float genes[]; };
layout(std430, binding = 8) readonly buffer Shapes { Shape shapes[]; };

#ifdef GRAVITY
float pullOn(Place receiver, uint j, Place source, float squared) {
    const float root = squared >= kLeastNormal ? inversesqrt(squared + world.gravitySoftening) : 0.0;
    return gravityPull(root, root * root, world.g, motions[j].mass);
}
#else
float pullOn(Place receiver, uint j, Place source, float squared) {
    const float inverse = inversesqrt(squared + world.lawSoftening);
    vec4 terms = pairTerms[typeOf(receiver) * world.types + typeOf(source)];
#ifdef CREATURES
    const float gene = genes[(uint(ownerOf(receiver) + 1) * world.types + typeOf(receiver)) * world.types + typeOf(source)];
    terms += gene * vec4(equal(uvec4(0u, 1u, 2u, 3u), uvec4(world.attractionTerm)));
#endif
#if defined(TENT)
    const float own = tentPull(inverse, terms.x, terms.y, terms.z, terms.w);
#elif defined(PASSES)
    const float own = typeOf(source) == part.w ? flatPull(squared, inverse, terms.x, terms.y) : 0.0;
#else
    const float own = uncutLatticePull(inverse, terms.x, terms.y) * latticeFade(squared, terms.z);
#endif
    return squared == 0.0 ? 0.0 : ownerOf(receiver) == ownerOf(source) ? own : strangersPull(own, -world.rivalry);
}
#endif

// Along an axis of fewer than three cells there is only one.
ivec3 cellsAround() {
    return min(world.cells, 3);
}

// One of the cells around that of a group.
uint groupBeside(uint group, int which) {
    const ivec3 around = cellsAround();
    const ivec3 cells = world.cells;
    const int own = int(group - world.bodies);
    const ivec3 way = ivec3(which, which / around.x, which / (around.x * around.y)) % around - 1;
    const ivec3 cell = (ivec3(own, own / cells.x, own / (cells.x * cells.y)) + way + cells) % cells;
    return world.bodies + uint((cell.z * cells.y + cell.y) * cells.x + cell.x);
}

void main() {
    const uint i = part.x + gl_GlobalInvocationID.x;
    if (i >= starts[world.dustGroup]) {
        return;
    }
    const Place receiver = places[i];
    const uint group = entries[i].x;
#ifdef PASSES
    if (typeOf(receiver) != part.z) {
        return;
    }
#endif
    const bool isInBody = group < world.bodies;
#ifdef BODIES
    const mat3 toOwn = isInBody ? mat3(shapes[group].toOwn) : mat3(1.0);
#endif
#ifdef GRAVITY
    const int runs = 1;
#else
    const int runs = isInBody ? 1 : cellsAround().x * cellsAround().y * cellsAround().z;
#endif

    vec3 sum = vec3(0.0);
    uint sources = 0u;
    for (int which = 0; which < runs; ++which) {
#ifdef GRAVITY
        const uvec2 run = uvec2(0u, starts[world.dustGroup]);
#else
        const uint other = isInBody ? group : groupBeside(group, which);
        const uvec2 run = uvec2(starts[other], starts[other + 1u]);
#endif
        const uvec2 slice = min(run.x + max(uvec2(part.y, part.y + SLICE), sources) - sources, run.y);
        sources += run.y - run.x;
        for (uint j = slice.x; j < slice.y; ++j) {
            const Place source = places[j];
            vec3 way = shortest(source.at - receiver.at);
#ifdef BODIES
            way = toOwn * way;
#endif
            sum += way * pullOn(receiver, j, source, dot(way, way));
        }
    }
#ifdef BODIES
    sum = isInBody ? mat3(shapes[group].toForce) * sum : sum;
#endif
#ifndef GRAVITY
    sum /= motions[i].mass;
#endif
    accelerations[i].xyz += sum;
    if (sources > SLICE && part.y == 0u) {
        atomicMax(status.mostSources, sources);
    }
}
