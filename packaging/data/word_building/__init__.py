"""The parts of `build_words` and `measure_words`."""
