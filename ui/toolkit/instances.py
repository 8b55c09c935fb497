"""Drawing many copies of one mesh in a single call, each from its own record of floats."""

from panda3d.core import Geom, NodePath, Texture

from ui.toolkit.geometry import attach

VECTOR_BYTES = 16


class Records:
    """The buffer that shaders/records.glsl reads, for every node under `root`."""

    def __init__(self, root: NodePath) -> None:
        self._texture, self._held, self._room = Texture("records"), b"", 0
        self.hold(bytes(VECTOR_BYTES))
        root.set_shader_input("records", self._texture)

    def hold(self, data: bytes) -> None:
        """Make `data` the buffer's content, uploading it only if it has changed."""
        if data == self._held:
            return
        if len(data) > self._room:
            self._room = 2 * len(data)
            self._texture.setup_buffer_texture(
                self._room // VECTOR_BYTES, Texture.T_float, Texture.F_rgba32, Geom.UH_dynamic
            )
        self._held = data
        self._texture.set_ram_image(data.ljust(self._room, b"\0"))


class Instances:
    """One draw call of many copies of a mesh. Its node is touched only when its range changes."""

    def __init__(self, geom: Geom, parent: NodePath) -> None:
        self.node = attach(geom, parent)
        self._first = self._count = -1
        self.show(0, 0)

    def show(self, first: int, count: int) -> None:
        """Draw one copy of the mesh for each of `count` records, starting at record `first`."""
        if first != self._first:
            self.node.set_shader_input("first", first)
        if count != self._count:
            self.node.set_instance_count(count)
            self.node.show() if count else self.node.hide()
        self._first, self._count = first, count
