"""What build.py calls. Nothing here is shipped."""
