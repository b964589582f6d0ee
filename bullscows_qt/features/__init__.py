"""Each feature is a folder, with its logic, queries and sentences, and a `qt` for its pages."""
