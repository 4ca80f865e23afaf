"""The scripts that make the weights in resources/. Run one as `python -m fitting.NAME`."""
