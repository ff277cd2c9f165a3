"""Benchmarks. Other people's data comes in by path, and is never committed."""
