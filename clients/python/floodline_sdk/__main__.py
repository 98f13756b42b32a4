"""`python -m floodline_sdk BOT ADDRESS TOKEN` plays a seat that a match is waiting on."""

import argparse

from floodline_sdk import attach


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m floodline_sdk", description=__doc__)
    parser.add_argument("bot", help="a .py file, or a folder with a bot.py")
    parser.add_argument("address", help="as `floodline match` printed it")
    parser.add_argument("token", help="as `floodline match` printed it")
    parser.add_argument("--tls", action="store_true", help="connect with TLS")
    parser.add_argument("--certificate", help="a PEM file of the authority to trust; implies --tls")
    given = parser.parse_args()
    try:
        attach(given.bot, given.address, given.token, tls=given.tls, certificate=given.certificate)
    except OSError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
