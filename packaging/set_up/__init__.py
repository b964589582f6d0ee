"""These modules install system packages, uv and .venv. They use only the standard library."""
