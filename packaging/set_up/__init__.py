"""Installs what the project needs: system packages, uv and .venv. Standard library only."""
