#!/usr/bin/env python3
"""Time each game's frame in Chromium. Give it the address at which `dist` is served."""

import shutil
import statistics
import sys

from playwright.sync_api import sync_playwright

PAGES = ["", "game=dino", "game=flappy", "game=fish", "game=balls&scene=gas"]
STOPWATCH = """
window.times = [];
const request = requestAnimationFrame;
window.requestAnimationFrame = (frame) => request((time) => {
  const start = performance.now();
  frame(time);
  times.push(performance.now() - start);
});
"""

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for query in PAGES:
        page = browser.new_page(viewport={"width": 1000, "height": 512})
        page.add_init_script(STOPWATCH)
        page.goto(f"{sys.argv[1]}?{query}")
        page.wait_for_timeout(1000)
        page.keyboard.press("Space" if query and "balls" not in query else "Shift")
        page.evaluate("times.length = 0")
        page.wait_for_timeout(3000)
        print(f"{query or 'menu'}: {statistics.median(page.evaluate('times')):.1f} ms")
        page.close()
