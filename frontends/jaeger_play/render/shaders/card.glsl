// A flat picture in the scene: a sprite, a label, a cobweb or a rug.
#include "light.glsl"
#include "open_air.glsl"
pass vec3 world;
pass vec2 across;
pass vec3 day;
flat pass float small;  // Then it is no hindrance, and need not fade as he comes near.

#ifdef VERTEX
uniform mat4 placement;  // Of a unit square that stands on the middle of its lower edge.
uniform vec4 bounds;     // Of the part that is not clear, which alone is drawn.
layout(location = 0) in vec2 corner;

void main() {
    across = mix(bounds.xw, bounds.zy, corner);
    world = (placement * vec4(across.x - 0.5, 1.0 - across.y, 0.0, 1.0)).xyz;
    day = daylight(placement[2].xyz, vec2(1.0), dot(world - eye, world - eye));
    small = step(length(placement[1].xyz), 0.06);
    gl_Position = camera * vec4(world, 1.0);
}
#else
uniform sampler2DArray picture;  // Its colours are multiplied by its alpha.
uniform vec4 hue;                // Colour, glow.
uniform vec3 glows[2 * GLOWS];
uniform vec3 aura_light;
out vec4 pixel;

void main() {
    vec4 texel = texture(picture, vec3(across, 0.0));
    if (texel.a < 0.02) discard;
    vec3 to_hand = hand - world, paint = texel.rgb / texel.a;
    float squared = dot(to_hand, to_hand);
    vec3 light = beam_color * beam_at(in_beam_space(world), squared) * 0.7 + aura_light * 0.5 + day;
    light += gloom / (1.0 + squared * squared * 0.6) + hue.a * max(1.0 - squared * 0.0095, 0.0);
    for (int i = 0; i < GLOWS; i++) {
        vec3 to_glow = glows[2 * i] - world;
        light += glows[2 * i + 1] * glow_at(dot(to_glow, to_glow)) * 0.6;
    }
    if (OPEN_AIR == 1) light = min(light, 1.1);  // Or a glowing picture would burn out.
    float solid = texel.a * smoothstep(0.02, 0.09, squared + small);
    pixel = vec4(finished(paint * paint * hue.rgb * light, squared), 1.0) * solid;
}
#endif
