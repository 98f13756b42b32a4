"""Which link two bots are compared over."""

from floodline.arena import Transport
from floodline.bundles import Bundle, transports_of
from floodline.errors import InputError
from floodline.runner import Entrant


def entrants(bot: Bundle, opponent: Bundle, wanted: Transport | None) -> tuple[Entrant, Entrant]:
    """Both on the fastest link that they share, since a link's own work is charged to a bot.

    If they share none, each gets its own fastest. Raises `InputError` if one lacks `wanted`.
    """
    shared = [link for link in transports_of(bot) if link in transports_of(opponent)]

    def enter(bundle: Bundle) -> Entrant:
        spoken = transports_of(bundle)
        if wanted in spoken:
            return Entrant(bundle, wanted)
        # As in a single match, a bot that only reads and writes lines is left to do so.
        if wanted and spoken != (Transport.STDIO,):
            raise InputError(
                f"{bundle.name} does not speak the {wanted} link; leave out --transport"
            )
        return Entrant(bundle, Transport((shared or spoken)[-1]))

    return enter(bot), enter(opponent)
