"""The window of `render_mode="human"`. Nothing else needs pygame or a display."""

from typing import Any

import numpy as np
from gymnasium.error import DependencyNotInstalled
from numpy.typing import NDArray


class Window:
    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._clock: Any = None

    def show(self, picture: NDArray[np.uint8]) -> None:
        try:
            import pygame
        except ImportError as error:
            raise DependencyNotInstalled("a window needs pygame: pip install pygame-ce") from error
        size = picture.shape[1], picture.shape[0]
        screen = pygame.display.get_surface()
        if screen is None or screen.get_size() != size:
            screen = pygame.display.set_mode(size)
            pygame.display.set_caption("follet")
        self._clock = self._clock or pygame.time.Clock()
        screen.blit(pygame.image.frombuffer(picture.tobytes(), size, "RGB"), (0, 0))
        pygame.event.pump()
        pygame.display.flip()
        self._clock.tick(self._rate)

    def close(self) -> None:
        if self._clock is not None:
            import pygame

            pygame.display.quit()
            self._clock = None
