// A corner of a triangle of skin.

layout(location = 0) in vec2 place; // In the picture's pixels, from its bottom left corner.
layout(location = 1) in vec4 depthsAndRim;
layout(location = 2) in vec4 color; // sRGB, and how much it shines.

uniform vec2 pictureSize;

out vec3 depths;
flat out float rim;
flat out vec4 tint;

void main() {
    gl_Position = vec4(2.0 * place / pictureSize - 1.0, 0.0, 1.0);
    depths = depthsAndRim.xyz;
    rim = depthsAndRim.w;
    tint = color;
}
