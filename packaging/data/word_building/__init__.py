"""These are the parts of `build_words` and `measure_words`."""
