"""Writing the site's folder. docs/site.md describes what it holds."""

import json
import re
import shutil
import zlib
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2.utils import htmlsafe_json_dumps

from wordladder import shipped
from wordladder.errors import InputError
from wordladder.messages import Listener, Listening
from wordladder.query.opening import Lexicons, open_lexicons, open_shipped
from wordladder.query.publish.bundle import script
from wordladder.query.publish.catalogue import require_language
from wordladder.query.server.security import MOST_BYTES, POLICY
from wordladder.query.service.ask import Asked, Service
from wordladder.query.site.engine import lay_out_engine, libraries
from wordladder.query.site.pieces import cut_into_pieces

_HERE = Path(__file__).parent
_BROWSER = _HERE.parent / "browser"
_TIMEOUT = 20  # Seconds for a question. A phone is several times slower than a server.
_WEB_MANIFEST = "manifest.webmanifest"
_BORROWED = {"worker/pyodide.js": "pyodide/pyodide.mjs", "worker/fflate.js": "fflate/esm/browser.js"}


def write_site(
    folder: Path, project: Path, db: str | None, language: str | None, on_note: Listener | None = None
) -> int:
    """Write the site of an index, or of the shipped words, and return its size in bytes."""
    require_language(language)
    _require_replaceable(folder)
    with Listening(on_note), TemporaryDirectory() as engine:
        lexicons = Lexicons(open_shipped(None), on_note) if db is None else open_lexicons(db, on_note)
        with closing(lexicons.connection):
            setup, error = Service(_TIMEOUT, language).ask(lexicons, Asked("setup", "{}", is_from_app=True))
            if error:
                raise error
            lay_out_engine(Path(engine), project, lexicons.connection.path)
        manifest, pieces = cut_into_pieces(Path(engine))

    app = {path.relative_to(_BROWSER).as_posix(): path.read_bytes() for path in _files_in(_BROWSER)}
    app |= {name: (project / "node_modules" / path).read_bytes() for name, path in _BORROWED.items()}
    app["manifest.json"] = json.dumps(manifest | {"timeout": _TIMEOUT, "language": language}).encode()
    app["notices.txt"] = _notices(project).encode()
    page = app.pop("index.html").decode()
    version = sha256(repr((app, page, setup.text)).encode()).hexdigest()[:12]
    shell = {f"app/{version}/{name}": content for name, content in app.items()}
    shell["index.html"] = _page(page, version, setup.text).encode()
    shell[_WEB_MANIFEST] = (_HERE / _WEB_MANIFEST).read_bytes().replace(b"VERSION", version.encode())
    files = pieces | shell | {"service-worker.js": _service_worker(version, shell).encode()}
    _replace(folder, files)
    return sum(map(len, files.values()))


def _files_in(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, folder.rglob("*")))


def _page(page: str, version: str, setup: str) -> str:
    """Return the app's page with the forms' choices in it, and with the policy that a server would send."""
    site = {"folder": f"app/{version}/", "most_bytes": MOST_BYTES, "setup": json.loads(setup)}
    policy = re.sub("frame-ancestors [^;]*", "manifest-src 'self'", POLICY)  # A page may not set the first.
    modules = (path.relative_to(_BROWSER).as_posix() for path in sorted(_BROWSER.glob("app/**/*.js")))
    head = f"""<meta http-equiv="content-security-policy" content="{policy}">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="static/app/site/icon-192.png">
<link rel="stylesheet" href="static/app/site/site.css">
<script type="application/json" id="site">{htmlsafe_json_dumps(site)}</script>
{"".join(f'<link rel="modulepreload" href="static/{name}">' for name in modules)}
"""
    page = re.sub(r"\s+If the server is behind a proxy[^<]*", "", page)
    return page.replace("<title>", f"{head}<title>").replace('"static/', f'"app/{version}/')


def _service_worker(version: str, shell: dict[str, bytes]) -> str:
    checksums = {name: zlib.crc32(content) for name, content in shell.items()}
    release = json.dumps({"version": version, "checksums": checksums})
    return f"const RELEASE = {release};\n{script('../worker/service_worker.js')}"


def _notices(project: Path) -> str:
    """Return the notices of everything that the site holds."""
    paths = {"wordladder": project / "LICENSE", "fflate": project / "node_modules" / "fflate" / "LICENSE"}
    paths |= {f"The data: {path.name}": path for path in sorted(Path(shipped.FOLDER).glob("COPYRIGHT*"))}
    paths |= {path.stem: path for path in _files_in(_HERE / "notices")}
    for library in libraries(project):
        for file in library.files or []:
            if re.match("LICEN[CS]E|COPYING|NOTICE", file.name):
                paths[f"{library.name} {library.version}: {file.name}"] = Path(file.locate())
    sections = (f"{name}\n{'=' * len(name)}\n\n{path.read_text('utf-8')}" for name, path in paths.items())
    return "\ufeff" + "\n\n".join(sections)  # The mark tells a browser the encoding, which a host may not.


def _require_replaceable(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Name a folder for the site.")
    has_files = any(not path.name.startswith(".") for path in folder.glob("*"))
    if has_files and not any(folder.glob("app/*/worker/pyodide.js")):
        raise InputError(f"{folder} holds other files. Name a new or empty folder, or an earlier site's.")


def _replace(folder: Path, files: dict[str, bytes]) -> None:
    """Write the files in order, and only then remove an earlier site's, since the folder may be in use."""
    earlier = [*folder.glob("pieces/*.bin"), *folder.glob("app/*/manifest.json")]
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for path in earlier:
        if path.relative_to(folder).as_posix() in files:
            continue
        if path.suffix == ".bin":
            path.unlink()
        else:
            shutil.rmtree(path.parent)
