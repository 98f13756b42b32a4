"""Who is asking."""

from dataclasses import dataclass

from floodline.ladder.refusals import ForbiddenError, UnauthenticatedError
from floodline.ladder.service.views import Team


@dataclass(frozen=True)
class Caller:
    """Get one from `LadderService.authenticate`, afresh for each request."""

    team: Team | None = None
    is_organiser: bool = False
    token_id: int | None = None

    def require_token(self, action: str) -> None:
        if not (self.team or self.is_organiser):
            raise UnauthenticatedError(f"join or log in to {action}")

    def require_team(self, action: str) -> Team:
        self.require_token(action)
        if self.team is None:
            raise ForbiddenError(f"only a team may {action}, and this is the organiser's token")
        return self.team

    def require_organiser(self, action: str) -> None:
        if not self.is_organiser:
            refusal = ForbiddenError if self.team else UnauthenticatedError
            raise refusal(f"only the organiser may {action}")

    def may_see_inside(self, team_id: int | None) -> bool:
        """A team's source, logs and tokens are for itself and the organiser."""
        return self.is_organiser or (self.team is not None and self.team.id == team_id)


ANYONE = Caller()
