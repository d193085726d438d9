// Moves one particle, and applies the boundary, as step/motion.cpp and step/boundary.cpp do on the processor.

// By the bits, since a compiler may take all numbers to be finite.
void requireFinite(vec3 value) {
    if (any(equal(floatBitsToUint(value) & 0x7f800000u, uvec3(0x7f800000u)))) {
        status.isNotFinite = 1u;
    }
}

// How far a centre may be from the middle of a walled world.
vec3 roomFor(Motion motion) {
    return max(0.5 * world.size - sqrt(motion.mass * world.squaredRadiusPerMass), 0.0);
}

void reflectRim(inout vec3 at, inout Motion motion) {
    const vec3 room = roomFor(motion);
    const bvec3 isOut = greaterThan(abs(at), room);
    const bvec3 isTight = equal(room, vec3(0.0));
    const vec3 unfolded = mod(at + room, 4.0 * room);
    const bvec3 isMirrored = greaterThan(unfolded, 2.0 * room);
    const vec3 folded = clamp(mix(unfolded - room, 3.0 * room - unfolded, isMirrored), -room, room);
    const vec3 turned = mix(motion.velocity, -motion.velocity, isMirrored);
    vec3 next = mix(at, mix(folded, vec3(0.0), isTight), isOut);
    motion.velocity = mix(motion.velocity, mix(turned, vec3(0.0), isTight), isOut);
#ifdef LAND
    if (all(lessThanEqual(abs(at.xy), 0.5 * world.size.xy)) && !isOpen(at.xy, next.xy - at.xy)) {
        next.xy = at.xy;
    }
#endif
    at = next;
}

void confine(inout vec3 at, inout Motion motion) {
    requireFinite(at);
    requireFinite(motion.velocity);
    const bvec3 isOut = greaterThan(abs(at), world.inside);
    if (world.period.x > 0.0) {
        at = mix(at, clamp(shortest(at), -world.inside, world.inside), isOut);
    } else if (world.hasWalls != 0u) {
#ifdef PASSES
        at = clamp(at, -world.inside, world.inside);
        motion.velocity = mix(motion.velocity, -motion.velocity, isOut);
#else
        reflectRim(at, motion);
#endif
    } else if (world.respawns != 0u && length(at) > 0.5 * world.size.x) {
        status.hasStrays = 1u;
    }
}

// As far as walls let it.
void moveBy(inout vec3 at, inout Motion motion, vec3 way) {
#ifdef LAND
    requireFinite(way);
    if (!isSurelyOpen(at.xy, way.xy)) {
        bounce(at.xy, motion.velocity.xy, way.xy, world.hasWalls != 0u ? roomFor(motion).xy : vec2(kNever));
        way.xy = vec2(0.0);
    }
#endif
    at += way;
    confine(at, motion);
}
