"""Counts all that a scene could leave behind."""

import ctypes
import gc
import os
import sys
import threading
from pathlib import Path

from panda3d.core import AsyncTaskManager, RenderState, TransformState

from game.shell.scene import Scene


def census(engine):
    gc.collect()
    for _ in range(2):
        engine.draw()
    for states in (TransformState, RenderState):
        states.garbage_collect()
    graphics = engine.outputs
    regions = [region for output in graphics.windows for region in output.display_regions]
    roots = {region.camera.get_top() for region in regions if region.camera}
    on_card = engine.window.get_gsg().get_prepared_objects()
    held = gc.get_objects()
    return {
        "nodes": sum(root.count_num_descendants() + 1 for root in roots),
        "textures": on_card.get_num_prepared_textures(),
        "vertex buffers": on_card.get_num_prepared_vertex_buffers(),
        "outputs": len(graphics.windows),
        "regions": len(regions),
        "tasks": AsyncTaskManager.get_global_ptr().get_num_tasks(),
        "threads": threading.active_count(),
        "scenes": sum(Scene in type(each).__mro__ for each in held),
        "render states": RenderState.get_num_states(),
        "transforms": TransformState.get_num_states(),
        "Python objects": len(held),
    } | process_counts()


def process_counts():
    if sys.platform != "linux":
        return {}
    process = Path("/proc/self")
    # What has been freed may stay with the allocator.
    ctypes.CDLL(None).malloc_trim(0)
    pages = int((process / "statm").read_text().split()[1])
    return {
        "system threads": len(list((process / "task").iterdir())),
        "open files": len(list((process / "fd").iterdir())),
        "resident MB": round(pages * os.sysconf("SC_PAGE_SIZE") / 1e6, 1),
    }
