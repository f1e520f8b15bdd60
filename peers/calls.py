#!/usr/bin/env python3
"""Time each call of crates/follet/benches/calls, and pygame-ce's fastest way to do the same.

It prints a table whose ratios are pygame's time over follet's.
"""

import argparse
import io
import math
import os
import random
import re
import shutil
import statistics
import tempfile
import timeit
import wave
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any

import workloads  # Sets pygame's environment, so it comes first.
from compare import ROOT, ROUNDS, build, output
from workloads import Job, display, load, places

# isort: split
import pygame
import pygame.freetype
import pyscroll  # type: ignore[import-untyped]
import pytmx  # type: ignore[import-untyped]
from pygame import Rect, Surface, Vector2, draw, gfxdraw, transform

ASSETS = ROOT / "crates/follet/assets"
SIZES = {"tiny": (4, 4), "small": (50, 50), "screen": (1000, 500)}
COUNTS = [10, 1000, 100_000]
SIDES = [4, 8, 8, 12, 16, 16, 16, 24, 32, 100]
SENTENCE = "The keeper climbs the stairs at dusk, trims the wick, and counts ships. "
MAP = """<map version="1.10" orientation="orthogonal" width="{side}" height="{side}"
tilewidth="16" tileheight="16"><tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">
<image source="tiles.png" width="32" height="16"/></tileset>
<layer name="ground" width="{side}" height="{side}"><data encoding="csv">{cells}</data></layer></map>"""
INK, NAVY, TINT = pygame.Color("gold"), pygame.Color("navy"), pygame.Color("tomato")

# The id of each benchmark, with pygame's ways of doing it.
Calls = Iterator[tuple[str, Sequence[Job]]]


def sprite(size: tuple[int, int]) -> Surface:
    return transform.smoothscale(load("smooth64"), size)


def translucent(size: tuple[int, int]) -> Surface:
    return transform.smoothscale(load("glow64"), size)


def opaque(size: tuple[int, int]) -> Surface:
    picture = Surface(size).convert()
    picture.fill(NAVY)
    picture.blit(sprite(size))
    return picture


def centered(size: tuple[int, int], on: Surface) -> Rect:
    return Rect((0, 0), size).move_to(center=on.get_rect().center)


def both(first: Job, second: Job) -> Job:
    return lambda: (first(), second())


def text(path: Path | None, case: str, words: str, height: int) -> Calls:
    screen, numbers = display(), count(100_000)
    points = round(height * 100 / pygame.font.Font(path, 100).get_height())
    font, direct = pygame.font.Font(path, points), pygame.freetype.Font(path, points)

    def render(smooth: bool) -> Surface:
        return font.render(f"{words}{next(numbers)}", smooth, INK, None, 900)

    def show(smooth: bool) -> None:
        screen.blit(render(smooth), (10, 10))

    # The built-in font has hard edges, so pygame's may too.
    name, edges = ("truetype", [True]) if path else ("built-in", [True, False])
    ways: list[Job] = [partial(show, smooth) for smooth in edges]
    if path and case != "paragraph":
        ways.append(lambda: direct.render_to(screen, (10, 10), f"{words}{next(numbers)}", INK))
    yield f"text/{name}/{case}", ways
    yield f"text-render/{name}/{case}", [partial(render, smooth) for smooth in edges]


def texts() -> Calls:
    for path in [None, ASSETS / "font.ttf"]:
        for case, height in [("small", 12), ("medium", 24), ("large", 96)]:
            yield from text(path, case, "Score: ", height)
        yield from text(path, "paragraph", SENTENCE * 30, 12)


def shapes(size: str, width: int) -> Calls:
    screen = display()
    rect = centered((width, width * 7 // 10), screen)
    center, radius, corner = rect.center, width // 2, rect.height // 4
    spokes = [Vector2(width * [0.5, 0.2][i % 2], 0).rotate(36 * i) + center for i in range(10)]
    star = [(round(spoke.x), round(spoke.y)) for spoke in spokes]
    triangle, ends = [star[0], star[4], star[6]], (rect.topleft, rect.bottomright)

    def call(function: Callable[..., object], *arguments: object) -> Job:
        return partial(function, screen, INK, *arguments)

    def gfx(function: Callable[..., object], *arguments: object) -> Job:
        return partial(function, screen, *arguments, INK)

    hard = {
        "circle": call(draw.circle, center, radius),
        "ring": call(draw.circle, center, radius, 2),
        "ellipse": call(draw.ellipse, rect),
        "ellipse-outline": call(draw.ellipse, rect, 2),
        "arc": call(draw.arc, rect, math.radians(110), math.radians(340), 2),
        "rounded": call(draw.rect, rect, 0, corner),
        "rounded-outline": call(draw.rect, rect, 2, corner),
        "line": call(draw.line, *ends),
        "thick-line": call(draw.line, *ends, 5),
        "polyline": call(draw.lines, False, star),
        "polygon-outline": call(draw.polygon, star, 3),
        "polygon": call(draw.polygon, star),
        "triangle": call(draw.polygon, triangle),
    }
    oval = (*center, radius, rect.height // 2)
    other_hard = {
        "circle": [gfx(gfxdraw.filled_circle, *center, radius)],
        "ellipse": [gfx(gfxdraw.filled_ellipse, *oval)],
        "polygon": [gfx(gfxdraw.filled_polygon, star)],
        "triangle": [gfx(gfxdraw.filled_polygon, triangle)],
    }
    smooth = {
        "circle": call(draw.aacircle, center, radius),
        "ring": call(draw.aacircle, center, radius, 2),
        "ellipse": both(hard["ellipse"], gfx(gfxdraw.aaellipse, *oval)),
        "line": call(draw.aaline, *ends),
        "thick-line": call(draw.aaline, *ends, 5),
        "polyline": call(draw.aalines, False, star),
        "polygon": both(hard["polygon"], call(draw.aalines, True, star)),
        "triangle": both(hard["triangle"], call(draw.aalines, True, triangle)),
    }
    for name, job in hard.items():
        yield f"{name}/{size}/hard", [job, *other_hard.get(name, [])]
    for name, job in smooth.items():
        yield f"{name}/{size}/smooth", [job]


def rects() -> Calls:
    screen, faded = display(), (255, 215, 0, 128)
    for name, size in SIZES.items():
        rect, veil = centered(size, screen), Surface(size, pygame.SRCALPHA)
        veil.fill(faded)
        fills = [partial(screen.fill, INK, rect), partial(draw.rect, screen, INK, rect)]
        yield f"rect/solid/{name}", fills
        yield f"rect/faded/{name}", [partial(gfxdraw.box, screen, rect, faded), *blit(veil)]
        yield f"rect/outline/{name}", [partial(draw.rect, screen, INK, rect, 1)]
    yield "fill", [partial(screen.fill, INK)]
    points = [(x, x * 7 % 500) for x in range(1000)]

    def set_pixels() -> None:
        for point in points:
            screen.set_at(point, INK)

    yield "pixels/set-1000", [set_pixels]
    yield "pixels/get-1000", [lambda: sum(screen.get_at(point).r for point in points)]


def blit(image: Surface, area: Rect | None = None) -> list[Job]:
    screen, run_length = display(), image.copy()
    at = centered(area.size if area else image.size, screen)
    ways: list[Job] = [partial(screen.blit, image, at, area)]
    if image.get_masks()[3]:
        run_length.set_alpha(image.get_alpha() or 255, pygame.RLEACCEL)
        ways.append(partial(screen.blit, run_length, at, area))
        if image.get_alpha() == 255:
            flag = pygame.BLEND_PREMULTIPLIED
            ways.append(partial(screen.blit, image.premul_alpha(), at, area, flag))
    return ways


def blits(name: str, size: tuple[int, int]) -> Calls:
    screen, image, sheet = display(), sprite(size), sprite((1200, 600))
    at, faded = centered(size, screen), image.copy()
    faded.set_alpha(128)

    def tinted() -> None:
        copy = image.copy()
        copy.fill(TINT, None, pygame.BLEND_RGBA_MULT)
        screen.blit(copy, at)

    yield f"blit/opaque/{name}", blit(opaque(size))
    yield f"blit/sprite/{name}", blit(image)
    yield f"blit/translucent/{name}", blit(translucent(size))
    yield f"blit/tinted/{name}", [tinted]
    yield f"blit/faded/{name}", blit(faded)
    # follet keeps the mirrored copy, so pygame may too.
    yield f"blit/flipped/{name}", blit(transform.flip(image, True, False))
    for mode, flag in [("added", pygame.BLEND_RGB_ADD), ("multiplied", pygame.BLEND_RGB_MULT)]:
        yield f"blit/{mode}/{name}", [partial(screen.blit, image, at, None, flag)]
    yield f"blit/part/{name}", blit(sheet, centered(size, sheet))


def copies(name: str, size: tuple[int, int]) -> Calls:
    image, (width, height) = sprite(size), size
    middle = centered((width // 2, height // 2), image)

    def keyed() -> Surface:
        copy = image.copy()
        copy.set_colorkey(NAVY)
        return copy.convert_alpha()

    ways: dict[str, Job] = {
        "enlarged": partial(transform.smoothscale, image, (width * 3 // 2, height * 3 // 2)),
        "shrunk": partial(transform.smoothscale, image, (width * 3 // 10, height * 3 // 10)),
        "pixelated": partial(transform.scale_by, image, 2),
        "rotated": partial(transform.rotozoom, image, 30, 1),
        "quarter-turn": partial(transform.rotate, image, 90),
        "flipped": partial(transform.flip, image, True, False),
        "upside-down": partial(transform.flip, image, False, True),
        "keyed": keyed,
        "crop": lambda: image.subsurface(middle).copy(),
        "mask": partial(pygame.mask.from_surface, image),
    }
    for kind, job in ways.items():
        yield f"new/{kind}/{name}", [job]
    for kind, picture in [("opaque", opaque(size)), ("translucent", translucent(size))]:
        yield f"to-png/{kind}/{name}", [partial(to_png, picture)]


def to_png(picture: Surface) -> None:
    pygame.image.save(picture, io.BytesIO(), "png")


class Thing:
    __slots__ = ("image", "mask", "radius", "rect")

    def __init__(self, image: Surface, mask: pygame.Mask, place: tuple[int, int]) -> None:
        self.image, self.mask, self.radius = image, mask, image.width / 2
        self.rect = image.get_rect(topleft=place)


def pictured(side: int) -> tuple[Surface, pygame.Mask]:
    image = sprite((side, side))
    return image, pygame.mask.from_surface(image)


def things(total: int, width: int, height: int) -> list[Thing]:
    kinds = [pictured(side) for side in SIDES]
    return [Thing(*kinds[i % 10], place) for i, place in enumerate(places(total, width, height))]


def show(group: list[Thing], is_layered: bool) -> None:
    ordered = sorted(group, key=lambda thing: thing.rect.bottom) if is_layered else group
    display().fblits([(thing.image, thing.rect) for thing in ordered])


Test = Callable[[Thing, Thing], object] | None
TESTS: dict[str, Test] = {
    "rect": None,
    "circle": lambda a, b: math.dist(a.rect.center, b.rect.center) < a.radius + b.radius,
    "mask": lambda a, b: a.mask.overlap(b.mask, (b.rect.x - a.rect.x, b.rect.y - a.rect.y)),
}


def meetings(these: list[Thing], those: list[Thing], test: Test) -> Job:
    """A kept list of rectangles is far quicker than `spritecollide` and `groupcollide`."""
    boxes, is_one_group = [thing.rect for thing in those], these is those

    def job() -> int:
        met = 0
        for index, a in enumerate(these):
            start = index + 1 if is_one_group else 0
            near = a.rect.collidelistall(boxes[start:] if start else boxes)
            met += sum(1 for i in near if test(a, those[start + i])) if test else len(near)
        return met

    return job


def groups(total: int) -> Calls:
    side = 60 * math.isqrt(total)
    on_screen, mixed = things(total, 1000, 500), things(total, side, side)
    yield f"group-draw/screen/{total}", [partial(show, on_screen, False)]
    yield f"group-draw/layered/{total}", [partial(show, on_screen, True)]
    yield f"group-draw/world/{total}", [partial(show, mixed, False)]
    giant = [Thing(*pictured(min(side, 2000)), (0, 0)), *mixed[1:]]
    far = [Thing(*pictured(SIDES[0]), (10**9, 10**9)), *mixed[1:]]
    for name, test in TESTS.items():
        yield f"touching/{name}/{total}", [meetings([mixed[9]], mixed, test)]
        if total > 1000:  # Trying every pair would take minutes.
            continue
        for layout, group in [("mixed", mixed), ("giant", giant), ("far", far)]:
            few, many = group[: total // 5], group[total // 5 :]
            yield f"pairs/{name}/{layout}/{total}", [meetings(group, group, test)]
            yield f"between/{name}/{layout}/{total}", [meetings(few, many, test)]


def write_files(folder: Path) -> None:
    shutil.copy(ASSETS / "shark.png", folder)
    for name, size in SIZES.items():
        pygame.image.save(translucent(size), folder / f"translucent-{name}.png")
        for ending in ["png", "jpg"]:
            pygame.image.save(opaque(size), folder / f"opaque-{name}.{ending}")
    for name, frames in [("short", 4410), ("long", 441_000)]:
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((2, 2, 44100, frames, "NONE", ""))
            file.writeframes(bytes(range(4)) * frames)
    for ending in ["ogg", "mp3"]:
        shutil.copy(Path(pygame.__file__).parent / f"examples/data/house_lo.{ending}", folder)


def load_picture(path: Path) -> Surface:
    image = pygame.image.load(path)
    return image.convert_alpha() if image.get_masks()[3] else image.convert()


def files(folder: Path) -> Calls:
    for path in folder.iterdir():
        is_picture = path.suffix in {".png", ".jpg"}
        job = partial(load_picture, path) if is_picture else partial(pygame.mixer.Sound, path)
        yield f"load/{path.name}", [job]


def scroll(view: Any, center: Vector2, screen: Surface) -> None:
    view.center(center + 40 * Vector2(random.random(), random.random()))
    view.draw(screen, screen.get_rect())


def tile_maps(side: int) -> Calls:
    """pyscroll keeps the last frame, and draws only the tiles that have come into view."""
    screen, tiles = Surface((1920, 1080)).convert(), Surface((32, 16))
    cells = ",".join(random.choices("12222", k=side * side))
    with tempfile.TemporaryDirectory() as folder:
        pygame.image.save(tiles, Path(folder, "tiles.png"))
        Path(folder, "map.tmx").write_text(MAP.format(side=side, cells=cells))
        data = pyscroll.TiledMapData(pytmx.load_pygame(Path(folder, "map.tmx")))
    for zoom in [2.5, 1, 0.3]:
        view = pyscroll.BufferedRenderer(data, screen.get_size(), clamp_camera=False, zoom=zoom)
        yield f"tiles/{side}/zoom-{zoom}", [partial(scroll, view, Vector2(8 * side), screen)]


def all_calls(folder: Path) -> Calls:
    yield from chain(texts(), shapes("small", 20), shapes("large", 400), rects(), files(folder))
    for name, size in SIZES.items():
        yield from chain(blits(name, size), copies(name, size))
    for total in COUNTS:
        yield from groups(total)
    yield from chain(tile_maps(64), tile_maps(2000))


def microseconds(job: Job) -> float:
    timer = timeit.Timer(job)
    calls = math.ceil(0.005 / min(timer.repeat(2, 1)))
    return 1e6 * statistics.median(timer.repeat(5, calls)) / calls


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", nargs="?", default=".", help="a regular expression for the ids")
    pattern = parser.parse_args().filter
    bench = build("-p", "follet", "--bench", "calls")
    pygame.init()
    pygame.freetype.init()
    pygame.display.set_mode((workloads.WIDTH, workloads.HEIGHT))
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder))
        os.environ["FOLLET_BENCH_FILES"] = folder
        options = ["--bench", "--output-format=bencher", "--discard-baseline"]
        listed = re.findall(r"(\S+): benchmark", output(bench, *options, "--list", pattern))
        ours, theirs = dict.fromkeys(listed, math.inf), dict[str, float]()
        # A shared machine has slow spells, so the sides take turns and each keeps its best.
        for _ in range(ROUNDS):
            lines = output(bench, *options, pattern)
            for name, nanoseconds in re.findall(r"test (\S+) \.\.\. bench: +([\d,]+) ns", lines):
                ours[name] = min(ours[name], int(nanoseconds.replace(",", "")) / 1000)
            for name, ways in all_calls(Path(folder)):
                if name in ours:
                    theirs[name] = min(theirs.get(name, math.inf), *map(microseconds, ways))
    print("| Call | follet, µs | pygame-ce, µs | Ratio |\n|---|--:|--:|--:|")
    for name, time in ours.items():
        peer = f"{figure(theirs[name])} | {theirs[name] / time:.2f}" if name in theirs else "|"
        print(f"| `{name}` | {figure(time)} | {peer} |")


if __name__ == "__main__":
    main()
