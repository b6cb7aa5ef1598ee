// The light that every surface shares.
uniform mat4 camera;
uniform vec3 eye;
uniform vec3 hand;
uniform vec3 beam_axes[3];
uniform float now;
uniform vec4 lighting[3];

// A software renderer fetches a uniform anew for every few pixels. So a shader that covers much of
// the view defines HANDED_ON, and has its vertices set `handed = lighting`.
#ifdef HANDED_ON
flat pass vec4 handed[3];
#ifdef FRAGMENT
#define lighting handed
#endif
#endif
#define beam_color lighting[0].rgb
#define flashlight lighting[0].a
#define gloom lighting[1].rgb  // What he sees by, at arm's length, with no light at all.
#define narrowing lighting[1].a
#define exposure lighting[2].rgb
#define falloff lighting[2].a  // 1 over the square of the beam's reach.

vec3 in_beam_space(vec3 point) {
    vec3 ray = point - hand;
    return vec3(dot(ray, beam_axes[0]), dot(ray, beam_axes[1]), dot(ray, beam_axes[2]));
}

// A bright core in a soft spill.
float beam_at(vec3 ray, float squared) {
    float ahead = max(ray.z, 0.0);
    float aim = max(1.0 - (1.0 - ahead * ahead / squared) * narrowing, 0.0);
    float cone = smoothstep(0.58, 0.93, aim);
    float core = smoothstep(0.88, 0.99, aim);
    float reach = max(1.0 - squared * falloff, 0.0) / (0.75 + squared * 0.75);
    return flashlight * (cone * cone * 0.95 + core * 0.85 + aim * aim * 0.02) * reach;
}

// Ends at just over a cell, which is as far as the scene hands a glow on.
float glow_at(float squared) {
    float left = max(1.0 - squared * 0.8, 0.0);
    return left * left / (0.8 + squared * 7.0);
}

vec3 developed(vec3 light) {
    light *= exposure;
    // A film's curve: black stays black, and the beam's core does not burn out.
    return light * inversesqrt((light + 0.012) * (light * 0.7 + 0.56));
}
