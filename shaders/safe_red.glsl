// WCAG counts any change to or from a saturated red as a flash, however dim. It is saturated once
// red is 80% of the light, so add green and blue until it is not. Without this the flash limiter
// would grey a third of a match.
vec3 unsaturated(vec3 picture) {
    vec2 others = picture.gb * picture.gb;
    float lacking = max(0.0, 0.37 * picture.r * picture.r - others.x - others.y);
    return vec3(picture.r, sqrt(others + lacking * vec2(0.3, 0.7)));
}
