from tests.support.fixtures import ann, bo, game, impatient, path  # noqa: F401
