"""Worksheets and score sheets, on paper or as a PDF."""
