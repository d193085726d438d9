// Moves past walls, as Rocks does on the processor.

const int kMostBounces = 32;
int legsLeft = 512; // What is left of a particle's ways after so many is not gone.

bool wraps() {
    return world.period.x > 0.0;
}

vec2 inWorld(vec2 place) {
    return world.hasWalls != 0u ? clamp(place, -0.5 * world.size.xy, 0.5 * world.size.xy) : shortest(vec3(place, 0.0)).xy;
}

bool isInRock(vec2 place) {
    place = inWorld(place);
    const LandCell cell = cellAt(place);
    bool isIn = cell.toRock < -world.halfCell - world.skin;
    for (uint k = cell.first; k < cell.end; ++k) {
        const vec2 offset = offsetFrom(pieces[listed[k]], place);
        const float radius = pieces[listed[k]].radius - world.skin;
        isIn = isIn || dot(offset, offset) < radius * radius;
    }
    return isIn;
}

struct Stop {
    vec2 place;
    float share;
    vec2 normal;
};

Stop shortLeg(LandCell cell, vec2 from, vec2 way) {
    Stop stop = Stop(from + way, 1.0, vec2(0.0));
    for (uint k = cell.first; k < cell.end; ++k) {
        const WallPiece piece = pieces[listed[k]];
        const float share = entryInto(piece, from, way);
        if (share < stop.share) {
            stop = Stop(from + way * share, share, normalize(offsetFrom(piece, from + way * share)));
        }
    }
    return stop;
}

// It crosses a seam, and stops at `room`.
Stop follow(vec2 from, vec2 way, vec2 room) {
    const vec2 signs = vec2(way.x < 0.0 ? -1.0 : 1.0, way.y < 0.0 ? -1.0 : 1.0);
    const vec2 edges = signs * (wraps() ? 0.5 * world.size.xy : room);
    Stop stop = Stop(from, 0.0, vec2(0.0));
    for (; legsLeft > 0 && stop.share < 1.0 && stop.normal == vec2(0.0); --legsLeft) {
        const LandCell cell = cellAt(stop.place);
        const vec2 outside = max(world.landCorner - stop.place, stop.place - world.landCorner - world.landSize);
        const float free = max(cell.toRock - world.halfCell, max(outside.x, outside.y));
        const vec2 exits = mix(max((edges - stop.place) / way, 0.0), vec2(kNever), equal(way, vec2(0.0)));
        const float left = 1.0 - stop.share;
        const float share = min(min(left, max(free, world.landSide) / length(way)), min(exits.x, exits.y));
        const Stop end = shortLeg(cell, stop.place, way * share);
        stop = Stop(end.place, share == left && end.share == 1.0 ? 1.0 : stop.share + share * end.share, end.normal);
        const bvec2 leaves = bvec2(exits.x <= exits.y, exits.x > exits.y);
        if (end.share == 1.0 && share == min(exits.x, exits.y)) {
            stop.place = mix(stop.place, wraps() ? -edges : stop.place, leaves);
            stop.normal = mix(stop.normal, wraps() ? stop.normal : -signs, leaves);
        }
    }
    return stop;
}

bool isSurelyOpen(vec2 from, vec2 way) {
    return world.hasRocks == 0u || abs(way.x) + abs(way.y) < cellAt(from).freeWay;
}

bool isOpen(vec2 from, vec2 way) {
    return isSurelyOpen(from, way) || way == vec2(0.0) || follow(from, way, vec2(kNever)).share >= 1.0;
}

void bounce(inout vec2 place, inout vec2 velocity, vec2 way, vec2 room) {
    if (isInRock(place)) {
        status.hasStrays = 1u;
        return;
    }
    const vec2 start = place = inWorld(place);
    const float farthest = abs(way.x) + abs(way.y);
    if (farthest <= world.landSide && all(lessThan(abs(place) + farthest, 0.5 * world.size.xy))) {
        room = vec2(kNever); // A short way leaves the edges to the boundary.
    }
    for (int bounces = 0; bounces < kMostBounces && way != vec2(0.0); ++bounces) {
        const Stop stop = follow(place, way, room);
        place = stop.place;
        way = stop.normal == vec2(0.0) ? vec2(0.0) : reflected(way * (1.0 - stop.share), stop.normal);
        velocity = reflected(velocity, stop.normal);
    }
    place = isInRock(place) ? start : place;
}
