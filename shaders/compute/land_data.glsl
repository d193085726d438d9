// What moving a particle reads and reports. A kernel that moves them has its own buffers from 4 on.

layout(std430, binding = 0) buffer Report { Status status; };
layout(std430, binding = 1) readonly buffer Cells { LandCell landCells[]; };
layout(std430, binding = 2) readonly buffer Listed { uint listed[]; };
layout(std430, binding = 3) readonly buffer Pieces { WallPiece pieces[]; };

vec2 offsetFrom(WallPiece piece, vec2 place) {
    const vec2 fromStart = place - piece.start;
    return fromStart - piece.way * clamp(dot(fromStart, piece.way) * piece.perSquare, 0.0, 1.0);
}

LandCell cellAt(vec2 place) {
    const vec2 cells = clamp((place - world.landCorner) * world.landPerLength, vec2(0.0), vec2(world.landCells));
    const ivec2 cell = clamp(ivec2(cells), ivec2(0), world.landCells - 1);
    return landCells[cell.y * world.landCells.x + cell.x];
}

vec3 flowAt(vec3 place) {
#ifdef LAND
    return vec3(cellAt(place.xy).flow, 0.0);
#else
    return vec3(0.0);
#endif
}
