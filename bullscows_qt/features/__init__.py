"""Each feature is a folder, with its logic, its queries, its sentences and, in `qt/`, its pages.

The window calls `add_to(shell)` in the `qt/__init__.py` of each, in this order.
"""

FEATURES = (
    "coach",
    "daily",
    "room",
    "friends",
    "riddles",
    "puzzles",
    "journey",
    "printing",
    "people",
    "word_lists",
    "records",
)
