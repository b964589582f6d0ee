from tests.support.window_fixtures import app, game, qapp_args, spoken, use_file  # noqa: F401
