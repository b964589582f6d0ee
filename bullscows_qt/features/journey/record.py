"""This keeps the stars that the current player has earned on the journey."""

from functools import cached_property

from bullscows_qt.play.player_record import PlayerRecord
from bullscows_qt.storage.schema import MYSELF


class JourneyRecord(PlayerRecord):
    """No star is ever taken back."""

    @cached_property
    def stars(self) -> dict[str, int]:
        """It has the most ever earned, for each lesson that is done."""
        return dict(
            self._rows(
                f"SELECT step, max(stars) FROM journey WHERE profile IN {MYSELF} GROUP BY step"
            )
        )

    def award(self, lesson: str, stars: int) -> None:
        if stars > self.stars.get(lesson, 0):
            self.stars[lesson] = stars
            query = """
                INSERT INTO journey VALUES (profile(), ?, ?)
                ON CONFLICT (profile, step) DO UPDATE SET stars = max(stars, excluded.stars)
            """
            self._write(query, (lesson,), stars)
