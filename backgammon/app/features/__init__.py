"""What the player can do: a module for each feature, a function for each message."""
