from tests.support.fixtures import game, impatient, path  # noqa: F401
