// The light and the haze of a Scenery.
#if OPEN_AIR
uniform vec3 ambient;
uniform vec3 sun;
uniform float dimness;    // In a dim place, what is near is brighter.
uniform vec3 horizon;     // The haze's colour, as on the screen.
uniform vec2 haze_shape;  // 1 over the square of its reach; how late it thickens.

// A picture that turns to face the eye has no normal, and is lit evenly.
vec3 daylight(vec3 normal, vec2 shade, float squared) {
    shade *= 1.0 + dimness / (1.0 + squared * 0.2);
    float facing = max(dot(normal, vec3(-0.38, 0.62, 0.6)), 0.0) + 0.7 * (1.0 - dot(normal, normal));
    return ambient * (shade.x * (0.95 + 0.1 * normal.y + 0.14 * normal.x)) + sun * (shade.y * facing);
}

float haze_at(float squared) {
    return min(pow(squared * haze_shape.x + 1e-9, haze_shape.y), 1.0);
}

// A Scenery has no film's curve, so that in daylight a picture keeps its own colours.
vec3 finished(vec3 light, float squared) {
    return mix(sqrt(light * exposure), horizon, haze_at(squared));
}
#else
vec3 daylight(vec3 normal, vec2 shade, float squared) { return vec3(0.0); }
vec3 finished(vec3 light, float squared) { return developed(light); }
#endif
