"""`python -m phrasense` is the `phrasense` command."""

import sys

from phrasense.cli.main import main

sys.exit(main())
