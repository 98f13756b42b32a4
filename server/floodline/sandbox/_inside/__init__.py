"""The fork server, and what each of its children does before it runs a bot.

This package runs in a bare interpreter, where it is imported as `_inside` and the rest of Floodline
is out of reach. It therefore imports only the standard library and, relatively, itself. Every
module that it loads is inherited by every Python robot.
"""
