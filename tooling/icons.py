"""What makes the site an app that can be installed: its manifest and its icons."""

import json
from pathlib import Path

from tooling.cache import cached
from tooling.environment import NPM_LOCK, node
from tooling.files import Files, hashed_name
from tooling.project import WEB, run

RASTERIZER = WEB / "tools" / "rasterize.js"
# The drawing is a rounded tile with more wood around it. A system that cuts icons to its own shape
# gets a wider view of it, with square corners.
TILE = b'viewBox="0 0 512 512"'
VIEWS = {
    "icon": TILE,
    "apple": b'viewBox="-16 -16 544 544"',
    "maskable": b'viewBox="-96 -96 704 704"',
}
ROUNDED = b' clip-path="url(#tile)"'


def app_files(web: Path) -> tuple[Files, list[str]]:
    """The manifest and the icons, and the tags that link a page to them."""
    drawing = (web / "icon.svg").read_bytes()
    files: Files = {}

    def add(name: str, content: bytes) -> str:
        path = hashed_name(f"icons/{name}", content)
        files[path] = content
        return path

    def png(view: str, pixels: int) -> str:
        return add(f"{view}-{pixels}.png", _rasterize(_framed(drawing, view), pixels))

    manifest = json.loads((web / "manifest.json").read_bytes())
    manifest["icons"] = [
        {"src": png(view, size), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for view, size, purpose in [
            ("icon", 192, "any"),
            ("icon", 512, "any"),
            ("maskable", 512, "maskable"),
        ]
    ]
    files["manifest.json"] = json.dumps(manifest, indent=2).encode()
    return files, [
        '<link rel="manifest" href="manifest.json">',
        f'<link rel="icon" type="image/svg+xml" href="{add("icon.svg", drawing)}">',
        f'<link rel="apple-touch-icon" href="{png("apple", 180)}">',
        '<meta name="mobile-web-app-capable" content="yes">',
        f'<meta name="apple-mobile-web-app-title" content="{manifest["short_name"]}">',
    ]


def _framed(drawing: bytes, view: str) -> bytes:
    return drawing if view == "icon" else drawing.replace(TILE, VIEWS[view]).replace(ROUNDED, b"")


def _rasterize(drawing: bytes, pixels: int) -> bytes:
    inputs = [drawing, str(pixels).encode(), RASTERIZER.read_bytes(), NPM_LOCK.read_bytes()]
    return cached("icons", inputs, lambda: run(node(), RASTERIZER, str(pixels), stdin=drawing))
