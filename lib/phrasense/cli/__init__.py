"""The `phrasense` command, a module for each subcommand."""
