"""The experiments: gold sets, the papers' models, their evaluation and the report."""
