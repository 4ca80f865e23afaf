"""Takes the files that the config lists as `systems`. Makes their answers for each gold set."""
