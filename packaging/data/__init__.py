"""Scripts that rebuild the generated files in resources/."""
