"""Decides what goes into the stand-alone program, and makes its Linux downloads."""
