"""The fighters' clips out to Blender and back, by each route that an artist might take.

    python -m tests.soaks.blender [PROGRAM]

It also rewrites the small FBX file that the tests read.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

SAMPLE = Path(__file__).parents[1] / "samples" / "fighter.fbx"
EXPORTS = "fighter.fbx", "usual.fbx", "usual.glb", "bones.fbx", "converted.glb"


def export(folder):
    """Runs inside Blender."""
    import bpy
    import numpy

    vars(numpy).setdefault("bool", bool)
    fbx, gltf = bpy.ops.export_scene.fbx, bpy.ops.export_scene.gltf
    bpy.ops.wm.open_mainfile(filepath=f"{folder}/fighter.blend")
    fbx(filepath=f"{folder}/usual.fbx")
    gltf(filepath=f"{folder}/usual.glb")
    odd = {"axis_up": "Z", "axis_forward": "X", "global_scale": 2.54}
    fbx(filepath=f"{folder}/bones.fbx", object_types={"ARMATURE"}, **odd)

    for action in list(bpy.data.actions):
        if not action.name.endswith(("HookR", "Stay")):
            bpy.data.actions.remove(action)
    for each in [each for each in bpy.data.objects if each.type == "MESH"]:
        if each.name.startswith(("Opponent", "Face")):
            bpy.data.objects.remove(each)
        else:
            each.modifiers.new("fewer", "DECIMATE").ratio = 0.04
    fbx(filepath=f"{folder}/sample.fbx", object_types={"ARMATURE", "MESH"}, **odd)

    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.fbx(filepath=f"{folder}/fighter.fbx")
    # Before 3.6, only the actions on NLA tracks are exported.
    takes = [each for each in bpy.data.actions if each.name.startswith("Fighter|")]
    for action in takes if bpy.app.version < (3, 6) else ():
        tracks = bpy.data.objects["Fighter"].animation_data.nla_tracks
        tracks.new().strips.new(action.name, 0, action)
    gltf(filepath=f"{folder}/converted.glb")


def main(blender="blender"):
    clips = sys.executable, "-m", "main", "clips"
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*clips, "--rig", folder, "--blender", blender], check=True)
        inside = blender, "--background", "--python-exit-code", "1", "--python", __file__
        subprocess.run([*inside, "--", folder], check=True, capture_output=True)
        SAMPLE.write_bytes(Path(folder, "sample.fbx").read_bytes())
        failures = 0
        for name in EXPORTS:
            done = subprocess.run([*clips, f"{folder}/{name}", "--check"], capture_output=True)
            print(name, (done.stdout + done.stderr).decode().splitlines()[-1])
            failures += done.returncode != 0
    return failures


if __name__ == "__main__":
    if "bpy" in sys.modules:
        export(sys.argv[-1])
    else:
        sys.exit(main(*sys.argv[1:]))
