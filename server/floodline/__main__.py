"""`python -m floodline` is the `floodline` command."""

from floodline.cli import main

main()
