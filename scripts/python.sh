# Run a script of this folder with the best Python on the machine.
script="$(dirname "$0")/$1"
shift
# An older Python can still fetch uv, which then fetches a newer Python.
for oldest in 11 8; do
  for python in python3 python python3.14 python3.13 python3.12 python3.11; do
    if "$python" -S -c "import sys; sys.exit(sys.version_info < (3, $oldest))" 2>/dev/null; then
      exec "$python" "$script" "$@"
    fi
  done
done
echo "Tilehouse needs Python 3.11 or later: https://www.python.org/downloads/" >&2
exit 1
