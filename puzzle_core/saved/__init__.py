"""What people keep: its format, older formats, and how two copies of it merge."""
