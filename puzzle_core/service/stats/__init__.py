"""How the person is doing, worked out from the journal. Only the daily puzzles count."""
