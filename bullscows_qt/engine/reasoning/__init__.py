"""Reasons from the scores as a person would, one small step at a time, and never lists codes."""
