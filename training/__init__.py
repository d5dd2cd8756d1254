"""Makes the weights and tables in backgammon/ai/data."""
