"""Cutting the engine's files into pieces, which a visitor fetches as they are read."""

import gzip
import zlib
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

_PIECE_BYTES = 1 << 18
_LARGE = 50_000  # The bytes from which a file of data is worth fetching on its own.


def cut_into_pieces(engine: Path) -> tuple[dict[str, object], dict[str, bytes]]:
    """Return the manifest, whose shape is described in browser/worker/pieces.js, and the pieces by name."""
    bundles: defaultdict[str, bytearray] = defaultdict(bytearray)
    files, pieces, listed = {}, {}, defaultdict(list)
    for path in sorted(filter(Path.is_file, engine.rglob("*"))):
        name, content = path.relative_to(engine), path.read_bytes()
        bundle = _bundle_of(name, len(content))
        files[name.as_posix()] = (bundle, len(bundles[bundle]), len(content))
        bundles[bundle] += content
    with ThreadPoolExecutor() as threads:
        for bundle, whole in bundles.items():
            parts = (whole[start : start + _PIECE_BYTES] for start in range(0, len(whole), _PIECE_BYTES))
            for piece in threads.map(lambda part: gzip.compress(part, 6, mtime=0), parts):
                address = f"pieces/{sha256(piece).hexdigest()[:20]}.bin"
                pieces[address] = piece
                listed[bundle].append({"address": address, "size": len(piece), "crc": zlib.crc32(piece)})
    return {"piece_bytes": _PIECE_BYTES, "bundles": listed, "files": files}, pieces


def _bundle_of(file: Path, size: int) -> str:
    """Name the files that are fetched together: a large one, a folder of data, or the rest of a package."""
    if size > _LARGE and file.suffix not in (".py", ".pyc"):
        return file.as_posix()
    return file.parent.as_posix() if file.parent.parent.name == "data" else file.parts[0]
