#version 150
#pragma include "ui_field.glsl"
