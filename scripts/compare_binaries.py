#!/usr/bin/env python3
"""Runs the docs' commands and the examples in --help with two builds, and lists every output that differs.

Usage: scripts/compare_binaries.py OLD NEW [FOLDER]

The commands run among copies of the files in FOLDER, and of an example shader and tune. One that draws a random
seed is run again with a fixed one.
"""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENDLESS = ("studio", "--watch")


def examples(text: str) -> list[list[str]]:
    lines = [line.strip() for line in text.splitlines() if re.match(r" {0,2}mazurka ", line)]
    commands = [shlex.split(line, comments=True)[1:] for line in lines]
    return [words for words in commands if not any(word in ENDLESS for word in words)]


def scripts(old: str) -> list[list[list[str]]]:
    """The commands of each page, which may use the files of those before them."""
    pages = [page.read_text() for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]]
    top = subprocess.run([old, "--help"], capture_output=True, text=True, check=True).stdout
    for name in [*re.findall(r"^  ([a-z]+)  ", top, re.MULTILINE), "cube solve", "cube new"]:
        pages.append(subprocess.run([old, "help", *name.split()], capture_output=True, text=True, check=False).stdout)
    return [examples(page) for page in pages]


def outputs(program: str, words: list[str], folder: Path) -> dict[str, bytes]:
    ran = subprocess.run([program, *words], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if re.search(rb"^seed \d+$", ran.stderr, re.MULTILINE):
        return outputs(program, [*words, "--seed", "1"], folder)
    files = {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    messages = re.sub(rb"(in|took) [\d.]+ s", b"", ran.stderr)
    return files | {"the exit code": b"%d" % ran.returncode, "standard output": ran.stdout, "messages": messages}


def furnish(folder: Path, extras: list[str]) -> None:
    folder.mkdir()
    shutil.copy(ROOT / "examples/shaders/plasma.frag", folder / "scene.frag")
    shutil.copy(ROOT / "examples/tunes/corridors.toml", folder / "song.toml")
    for extra in extras:
        shutil.copytree(extra, folder, dirs_exist_ok=True)


def main() -> int:
    old, new = (str(Path(name).resolve()) for name in sys.argv[1:3])
    count = differing = 0
    for script in scripts(old):
        with tempfile.TemporaryDirectory() as scratch:
            folders = [Path(scratch, name) for name in ("old", "new")]
            for folder in folders:
                furnish(folder, sys.argv[3:])
            known: set[str] = set()
            for words in script:
                before, after = outputs(old, words, folders[0]), outputs(new, words, folders[1])
                names = {name for name in before | after if before.get(name) != after.get(name)} - known
                known |= {name for name in names if " " not in name}
                count, differing = count + 1, differing + bool(names)
                if names:
                    print(f"{shlex.join(words)}: {', '.join(sorted(names))}", flush=True)
    print(f"{differing} of {count} commands differ")
    return int(differing > 0)


if __name__ == "__main__":
    sys.exit(main())
