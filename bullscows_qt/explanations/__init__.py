"""Puts steps of reasoning into words, for the window and the command line alike."""

from .sentences import Explainer

__all__ = ["Explainer"]
