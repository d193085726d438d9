// Changes velocities by the forces, drag and heat, and moves by the rest of the step. part.zw is the stream of heat,
// and part.xy that of dust. With PASSES it is one pass of the flat law, in which only the type part.x moves.

layout(std430, binding = 4) buffer Places { Place places[]; };
layout(std430, binding = 5) buffer Motions { Motion motions[]; };
layout(std430, binding = 6) readonly buffer Ids { uvec2 ids[]; };
layout(std430, binding = 7) readonly buffer Accelerations { vec4 accelerations[]; };
layout(std430, binding = 8) readonly buffer Shapes { Shape shapes[]; };

// 1 - exp(-x), with all of its digits.
float shareLost(float x) {
    return x < 0.2 ? x * (1.0 - x / 2.0 * (1.0 - x / 3.0 * (1.0 - x / 4.0 * (1.0 - x / 5.0 * (1.0 - x / 6.0)))))
                   : 1.0 - exp(-x);
}

// Normal numbers along each axis.
vec3 noiseOf(uint i) {
    const uvec4 draws = drawsOf(part.zw, ids[i]);
#ifdef PASSES
    return vec3(normalLength(1.0 - shareOf(draws.y)) * directionAt(shareOf(draws.w)), 0.0);
#else
    const vec2 turns = vec2(draws.xz & 0xffffffu) * kPerDraw;
    return vec3(normalLength(shareOf(draws.y) + kPerDraw) * directionAt(turns.x),
                inSpace() ? normalLength(shareOf(draws.w) + kPerDraw) * directionAt(turns.y).x : 0.0);
#endif
}

vec3 limited(vec3 velocity, float limit) {
    const float largest = max(max(abs(velocity.x), abs(velocity.y)), abs(velocity.z)); // A square could overflow.
    const vec3 unit = velocity / largest;
    return largest > 0.0 && largest > limit / length(unit) ? unit * (limit / length(unit)) : velocity;
}

vec3 kicked(uint i, Place place, Motion motion) {
    const vec4 kind = world.kinds[typeOf(place)];
    const float gammaDt = motion.mass > 0.0 ? kind.x * inversesqrt(motion.mass) : 0.0;
    const bool hasDrag = gammaDt > 1e-20;
    const float lost = shareLost(min(gammaDt, 80.0));
    const vec3 medium = hasDrag ? flowAt(place.at) : vec3(0.0);
#ifdef PASSES
    const float response = 1.0 - lost;
#else
    const float response = hasDrag ? lost / gammaDt : 1.0;
#endif
    vec3 velocity = motion.velocity - medium;
    velocity = accelerations[i].xyz * (world.dt * response) + (velocity - velocity * lost);
    velocity = mix(velocity, vec3(0.0), lessThan(abs(velocity), vec3(kLeastNormal)));
    if (world.temperature > 0.0 && hasDrag) {
        velocity += noiseOf(i) * sqrt(world.temperature * lost * (2.0 - lost) / motion.mass);
    }
    requireFinite(velocity);
    const float swiftness = uint(ownerOf(place)) < world.bodies ? shapes[ownerOf(place)].swiftness.x : 1.0;
    return limited(velocity, kind.y * swiftness) + medium;
}

// As DustMotion::blow.
vec3 blown(uint i, vec3 velocity) {
    const float speed = length(velocity);
    if (speed > 0.0) {
        return velocity * (world.burstKept + (1.0 - world.burstKept) * world.wind / speed);
    }
    const uvec4 draws = drawsOf(part.xy, ids[i]);
    const float up = inSpace() ? 2.0 * shareOf(draws.w) - 1.0 : 0.0;
    return world.wind * vec3(sqrt(1.0 - up * up) * directionAt(shareOf(draws.y)), up);
}

void main() {
    const uint i = gl_GlobalInvocationID.x;
    if (i >= world.count) {
        return;
    }
    Place place = places[i];
    Motion motion = motions[i];
#ifdef PASSES
    if (typeOf(place) != part.x) {
        return;
    }
    motion.velocity = kicked(i, place, motion);
    const vec3 way = motion.velocity * world.dt;
#else
    const bool isDust = ownerOf(place) == kDust;
    motion.velocity = isDust ? blown(i, motion.velocity) : kicked(i, place, motion);
    const vec3 way = (isDust ? motion.velocity + flowAt(place.at) : 0.5 * motion.velocity) * world.dt;
#endif
    moveBy(place.at, motion, way);
    places[i] = place;
    motions[i] = motion;
}
