# Sourced by the other scripts: go to the project's root, make .venv if need be, and put it on PATH.
cd "$(dirname "$0")/.."

if [ ! -x .venv/bin/pip ]; then
  for python in "${PYTHON:-python3}" python3.13 python3.12 python3.11 python ""; do
    [ -n "$python" ] || { echo "wordladder needs Python 3.11 or later." >&2; exit 1; }
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
  done
  "$python" -m venv .venv
fi
PATH="$PWD/.venv/bin:$PATH"

install() {
  echo "Installing into .venv" >&2
  pip install --quiet --disable-pip-version-check "$@"
}
