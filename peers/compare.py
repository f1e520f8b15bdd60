#!/usr/bin/env python3
"""Time follet and its peers on the same work, one after the other, and print the ratios.

It needs Linux, Xvfb, xdotool, GNU time and the packages in requirements.txt.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import workloads

PEERS = Path(__file__).resolve().parent
ROOT = PEERS.parent
SPRITE = workloads.SPRITES / "smooth64.png"
PROGRAMS = ["window", "dino"]
DRAWING = ("blit", "rot", "scale", "circles", "polygons")
# Each crate's folder, and how the names of its workloads start.
CRATES = {
    "rapier2d": ("rapier", ("gas", "pile")),
    "Box2D": ("box2d", ("gas", "pile")),
    "broccoli": ("broccoli", ("pairs",)),
}
PEER_BUILDS = "--target-dir=target/peers"
ROUNDS = 3
FOCUS = ["search", "--sync", "--onlyvisible", "--name", "follet", "windowfocus", "--sync"]
AUTOPILOT = ["xdotool", *FOCUS, "sleep", "0.1", "key", *"lyagami"]
RUN = "run.txt"


class Timing(NamedTuple):
    ms: float
    answer: int | None = None


class Usage(NamedTuple):
    wall_ms: float
    cpu_ms: float
    peak_mib: float


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def build(*arguments: str) -> str:
    """Builds one program in release mode, and returns its path."""
    lines = output("cargo", "build", "--release", "--message-format=json", *arguments)
    messages = [json.loads(line) for line in lines.splitlines()]
    return str([message for message in messages if message.get("executable")][-1]["executable"])


def follet(bench: str, name: str) -> Timing:
    text = output(bench, "--bench", "--output-format=bencher", "--discard-baseline", f"^{name}$")
    nanoseconds = re.findall(r"bench: +([\d,]+) ns", text)[0].replace(",", "")
    answer = re.search(r"answer: (\d+)", text)
    return Timing(int(nanoseconds) / 1e6, int(answer[1]) if answer else None)


def peer(name: str, *command: str | Path) -> Timing:
    row = json.loads(output(*command, name))
    return Timing(row["ms"], row.get("answer"))


def print_row(name: str, ours: float, theirs: float, peer_name: str) -> None:
    print(f"| {name} | {ours:.3g} | {theirs:.4g} | {peer_name} | {theirs / ours:.1f} |", flush=True)


def compare_workload(name: str, bench: str, programs: dict[str, str]) -> None:
    ways: dict[str, Callable[[], Timing]] = {"follet": lambda: follet(bench, name)}
    if name in workloads.WORKLOADS:
        python = "pymunk" if name.startswith(("gas", "pile")) else "pygame-ce"
        ways[python] = partial(peer, name, sys.executable, PEERS / "workloads.py")
    for who, program in programs.items():
        if name.startswith(CRATES[who][1] if who in CRATES else DRAWING):
            ways[who] = partial(peer, name, program)
    # Taking turns spreads any other load on the machine over all of them.
    rounds = [{who: way() for who, way in ways.items()} for _ in range(ROUNDS)]
    if len({timing.answer for timing in rounds[0].values()}) > 1:
        sys.exit(f"{name}: the answers differ: {rounds[0]}")
    best = {who: min(timings[who].ms for timings in rounds) for who in ways}
    ours = best.pop("follet")
    fastest = min(best, key=lambda who: best[who])
    print_row(f"`{name}`, ms", ours, best[fastest], fastest)


@contextmanager
def desktop() -> Iterator[dict[str, str]]:
    """The environment of a private X server, with no sound and an empty data folder."""
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as xvfb,
    ):
        assert xvfb.stdout
        try:
            yield {
                "DISPLAY": ":" + xvfb.stdout.readline().strip(),
                "HOME": home,
                "PATH": os.environ["PATH"],
                "XDG_RUNTIME_DIR": home,
                "FOLLET_PRESENTER": "software",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
                "SDL_AUDIODRIVER": "dummy",
            }
        finally:
            xvfb.terminate()


def usage(command: list[str], environment: dict[str, str], frames: int) -> Usage:
    # A child of Python's would count Python's own memory in its peak; one of time's does not.
    start = time.perf_counter()
    process = subprocess.Popen(
        ["time", "-f", "%U %S %M", *(word.replace("FRAMES", str(frames)) for word in command)],
        env=environment | {"FOLLET_FRAMES": str(frames)},
        cwd=environment["HOME"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    )
    is_played = "dino" in command and frames > 1
    if is_played:
        subprocess.run(AUTOPILOT, env=environment, check=True)
    report = process.communicate()[1]
    wall = time.perf_counter() - start
    if process.returncode:
        sys.exit(report)
    if is_played and not re.search(r"ticks 5\d\d", Path(environment["HOME"], RUN).read_text()):
        sys.exit("the autopilot did not play")
    user, system, kib = map(float, report.splitlines()[-1].split())
    return Usage(1000 * wall, 1000 * (user + system), kib / 1024)


def measure_program(command: list[str], environment: dict[str, str]) -> dict[str, float]:
    starts = [usage(command, environment, 1) for _ in range(9)]
    runs = [usage(command, environment, 600) for _ in range(ROUNDS)]
    return {
        "start-up, ms": statistics.median(start.wall_ms for start in starts),
        "peak memory, MiB": max(run.peak_mib for run in starts + runs),
        "CPU for 600 frames, ms": min(run.cpu_ms for run in runs),
    }


def compare_programs(commands: dict[str, list[str]]) -> None:
    with desktop() as environment:
        pygame = [sys.executable, str(PEERS / "window.py"), "FRAMES", str(SPRITE)]
        theirs = measure_program(pygame, environment)
        for name, command in commands.items():
            for measure, ours in measure_program(command, environment).items():
                print_row(f"`{name}` {measure}", ours, theirs[measure], "pygame-ce")


def main() -> None:
    known = [*workloads.WORKLOADS, "pairs-clumps", *PROGRAMS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(known)}; by default all")
    parser.add_argument("--one-core", action="store_true", help="hold everything to one core")
    parser.add_argument(
        "--drawing-peer",
        nargs=2,
        metavar=("NAME", "PROGRAM"),
        help="a program that times a drawing workload and prints a line as workloads.py does",
    )
    options = parser.parse_args()
    names = options.names or known
    if unknown := set(names) - set(known):
        parser.error(f"there is no workload {', '.join(unknown)}")

    timed = [name for name in names if name not in PROGRAMS]
    bench = build("-p", "follet", "--bench", "workloads") if timed else ""
    engines = {
        crate: build("--locked", f"--manifest-path=peers/{folder}/Cargo.toml", PEER_BUILDS)
        for crate, (folder, starts) in CRATES.items()
        if any(name.startswith(starts) for name in names)
    }
    if options.drawing_peer:
        engines |= dict([options.drawing_peer])
    commands = {}
    if "window" in names:
        commands["window"] = [build("-p", "follet", "--example", "window"), str(SPRITE)]
    if "dino" in names:
        commands["dino"] = [build("-p", "follet-arcade"), "dino", "--record", RUN]

    if options.one_core:
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print("| Work | follet | Fastest peer | Which | Ratio |\n|---|--:|--:|---|--:|")
    for name in timed:
        compare_workload(name, bench, engines)
    if commands:
        compare_programs(commands)
    if piles := [name for name in names if name.startswith("pile")]:
        print("\n| Pile | Engine | Overlap at 315 ticks | At 30 s | At rest from |")
        print("|---|---|--:|--:|--:|")
        for name in piles:
            print(output(engines["Box2D"], "--quality", name), end="")


if __name__ == "__main__":
    main()
