"""simcord's web server, with our script and style added to its page."""

from importlib.resources import files
from typing import Any

from simcord.preview._server import PreviewServer

_START = "\nbootstrap();"


class WebServer(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/":
            response.text = response.text.replace("SimCord Preview", "Guildle demo")
        elif request.path == "/preview.css":
            response.text += _ours("demo.css")
        elif request.path == "/app.js":
            response.text = response.text.replace(_START, f"\n{_ours('demo.js')}{_START}")
        return response


def _ours(name: str) -> str:
    return files(__package__).joinpath("static", name).read_text("utf-8")
