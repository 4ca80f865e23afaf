"""The parts of the default model, `readings`, which needs no corpus."""
