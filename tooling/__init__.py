"""Sets up, builds and checks the project. Standard library only, so that it runs before set-up."""
