// A dome behind everything. Its picture fades into the haze below, and into one colour overhead.
#include "light.glsl"
#include "open_air.glsl"
pass vec2 across;
pass vec4 veil;  // A colour, and the share of the picture that shows through it.

#ifdef VERTEX
uniform vec3 zenith;
uniform vec2 fit;  // How often the picture goes into a turn; its top edge, in radians.
layout(location = 0) in vec3 direction;
layout(location = 1) in vec2 turn_and_up;

void main() {
    float up = turn_and_up.y, height = fit.y;
    float low = 1.0 - smoothstep(0.03, 0.1, up), high = smoothstep(0.8, 1.0, up / height);
    // Every other copy is mirrored, so that they meet with no seam.
    across = vec2(1.0 - abs(1.0 - mod(turn_and_up.x * fit.x, 2.0)), 1.0 - up / height);
    veil = vec4(horizon * low + zenith * high * sqrt(exposure), 1.0 - low - high);
    gl_Position = (camera * vec4(direction, 0.0)).xyww;
    gl_Position.z *= 0.99999;
}
#else
uniform sampler2DArray picture;
out vec4 pixel;

void main() {
    pixel = vec4(textureLod(picture, vec3(across, 0.0), 0.0).rgb * sqrt(exposure) * veil.a + veil.rgb, 1.0);
}
#endif
