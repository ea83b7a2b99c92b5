"""From Vega-Lite to Vega, which is a quarter of the work of drawing a chart.

Most built-in charts differ only in their data, size and axes. So what they share is compiled once,
and each chart's own parts are put into a copy of the result.
"""

import json
from functools import lru_cache

from smallprint.charts import style
from smallprint.charts.layers import Spec

_OWN_TO_AN_AXIS = {"title", "titlePadding", "format", "values"}
_OWN_TO_AN_AXIS |= {"tickCount", "tickSize", "labelPadding"}
"""Settings that vary from chart to chart, and mean the same in both languages."""


def to_vega(spec: Spec) -> Spec:
    """The chart in the shared style."""
    if not _is_built_in(spec):
        return _compile(spec | {"usermeta": {}})
    layers = spec["layer"]
    shape = {"layer": [_shared_part(layer, str(index)) for index, layer in enumerate(layers)]}
    vega: Spec = json.loads(_compile_once(json.dumps(shape | {"width": 1, "height": 1})))
    channels = layers[0]["encoding"]
    for source in vega["data"]:
        if source["name"].isdigit():
            source["values"] = layers[int(source["name"])]["data"]["values"]
    for scale in vega["scales"]:
        scale["domain"] = channels[scale["name"]]["scale"]["domain"]
    for axis in vega["axes"]:
        for name, value in channels[axis["scale"]]["axis"].items():
            if name in _OWN_TO_AN_AXIS:
                axis[name] = {"signal": value["expr"]} if isinstance(value, dict) else value
    return vega | {"width": spec["width"], "height": spec["height"]}


def _is_built_in(spec: Spec) -> bool:
    """It is made of `layers` over a scale of numbers, and has not been through Altair."""
    if spec.keys() != {"layer", "width", "height", "usermeta"}:
        return False
    x = spec["layer"][0].get("encoding", {}).get("x", {})
    return "stretches" in spec["usermeta"] and x.get("type") == "quantitative"


def _shared_part(layer: Spec, data_name: str) -> Spec:
    encoding = dict(layer["encoding"])
    for name, channel in encoding.items():
        if "axis" in channel:
            axis = {k: v for k, v in channel["axis"].items() if k not in _OWN_TO_AN_AXIS}
            scale = channel["scale"] | {"domain": [1, 2]}
            encoding[name] = channel | {"axis": axis, "scale": scale}
    return layer | {"data": {"name": data_name}, "encoding": encoding}


@lru_cache(maxsize=64)
def _compile_once(shape: str) -> str:
    return json.dumps(_compile(json.loads(shape)))


def _compile(spec: Spec) -> Spec:
    import vl_convert

    return dict(vl_convert.vegalite_to_vega(spec | {"config": style.CONFIG}))
