"""The one place where what a person entered becomes a result."""
