#!/bin/sh
# Locks the versions that play.py and check.py install. Needs uv; pass --upgrade to move to newer ones.
set -eu
cd "$(dirname "$0")/.."
lock() { uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate "$@"; }
lock --all-extras --group dev --output-file requirements/dev.txt "$@"
lock --constraints requirements/dev.txt --output-file requirements/play.txt "$@"
for extra in design train; do
    lock --constraints requirements/dev.txt --extra "$extra" "$@" | grep -vxFf requirements/play.txt > "requirements/$extra.txt"
done
