"""The part of the page to which an object is confined."""

from typing import Any, NamedTuple

import pypdfium2.raw as raw

from smallprint.documents.boxes import Box, around_points
from smallprint.documents.pdf import native, objects
from smallprint.documents.pdf.objects import FormObject


class ClipArea(NamedTuple):
    box: Box
    """Nothing shows outside it."""
    exact: bool
    """Whether everything inside the box shows, as it does if all the clip paths are rectangles."""


class Clips:
    def __init__(self, edges: Box) -> None:
        self._forms = {0: ClipArea(edges, True)}

    def of(self, handle: Any, form: FormObject) -> ClipArea:
        key = native.address(form.handle) if form.outer else 0
        if form.outer and key not in self._forms:
            self._forms[key] = self.of(form.handle, form.outer)
        clip = self._forms[key]
        paths = native.object_clip(handle)
        for path in range(native.clip_paths(paths)):
            count = raw.FPDFClipPath_CountPathSegments(paths, path)
            if not 0 < count <= 40:
                clip = ClipArea(clip.box, False)
                continue
            segments = (raw.FPDFClipPath_GetPathSegment(paths, path, at) for at in range(count))
            corners = [form.matrix.on_point(*objects.end_point(segment)) for segment in segments]
            box = around_points(corners)
            own = {(round(x), round(y)) for x, y in corners}
            at_corners = own == {(round(x), round(y)) for x in box[::2] for y in box[1::2]}
            clip = ClipArea(clip.box.intersection(box), clip.exact and count <= 6 and at_corners)
        return clip
