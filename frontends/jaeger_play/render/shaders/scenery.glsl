// The walls, floor and ceiling of a Scenery. For a software renderer's sake, all the light but
// the flashlight's is worked out at the vertices.
#define HANDED_ON
#include "light.glsl"
#include "open_air.glsl"
centroid pass vec2 across;
centroid pass vec3 lit;
centroid pass float hazed;
#if BEAM
centroid pass vec4 ray;  // From the hand; how far the surface's plane is from it, times its shade.
#endif

#ifdef VERTEX
uniform vec4 copies[AT_ONCE];  // For each copy: how far east and south it is moved.
uniform vec3 glows[2 * GLOWS];
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 texel;
layout(location = 3) in vec2 shade;  // Of the sky's light, and of the sun's.

void main() {
    vec3 world = position + vec3(copies[gl_InstanceID].x, 0.0, copies[gl_InstanceID].y);
    float squared = dot(world - eye, world - eye);
    vec3 light = daylight(normal, shade, squared) + gloom * shade.x / (1.0 + squared * squared * 0.6);
    for (int i = 0; i < GLOWS; i++) {
        vec3 to_glow = glows[2 * i] - world;
        float far = dot(to_glow, to_glow) + 1e-4;
        float facing = max(dot(normal, to_glow), 0.0) * inversesqrt(far);
        light += glows[2 * i + 1] * (glow_at(far) * (1.0 + 1.2 * facing));
    }
    across = texel;
    hazed = haze_at(squared);
#if BEAM
    lit = light * exposure;
    ray = vec4(in_beam_space(world), max(dot(hand - world, normal), 0.0) * shade.x);
#else
    lit = sqrt(light * exposure);
#endif
    handed = lighting;
    gl_Position = camera * vec4(world, 1.0);
}
#else
uniform sampler2DArray picture;
out vec4 pixel;

void main() {
    vec3 light = lit;
#if BEAM
    float squared = dot(ray.xyz, ray.xyz);
    float beam = beam_at(ray.xyz, squared) * (0.4 + 0.6 * ray.w * inversesqrt(squared));
    light = sqrt(light + beam_color * exposure * beam);
#endif
    pixel = vec4(mix(texture(picture, vec3(across, 0.0)).rgb * light, horizon, hazed), 1.0);
}
#endif
