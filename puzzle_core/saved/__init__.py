"""What people keep: its format, the migration, merging, links and history."""
