"""The organiser's controls."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response

from floodline.arena.terms import LIMIT_NAMES
from floodline.errors import InputError
from floodline.ladder.service import MAX_MAP_BYTES, Paging
from floodline.ladder.settings import LIMIT_PREFIX
from floodline.ladder.web.forms import AForm, Form, form_reader
from floodline.ladder.web.visit import AVisit, Visit

router = APIRouter(prefix="/organiser")


def _is_organiser(visit: Visit) -> None:
    visit.caller.require_organiser("use these controls")


_MapUpload = Annotated[Form, Depends(form_reader(2 * MAX_MAP_BYTES, _is_organiser))]


@router.get("")
def controls(visit: AVisit) -> Response:
    _is_organiser(visit)
    service, caller, game = visit.service, visit.caller, visit.game
    return visit.show(
        "organiser.html",
        settings=service.settings(caller, game),
        limit_names=LIMIT_NAMES,
        maps=service.maps.list(caller, game),
        teams=service.teams.list(caller, visit.paging),
        submissions=service.submissions.list(caller, game, paging=Paging(size=10)),
        invitations=service.invitations.list(caller, Paging(size=200)).items,
        tokens=service.tokens.list(caller, paging=Paging(size=200)).items,
    )


@router.post("/settings")
def change_settings(visit: AVisit, form: AForm) -> Response:
    changes = {
        name.removeprefix("set:"): form.text(name)
        for name in form.fields
        if name.startswith("set:")
    }
    if limit := form.text("limit"):
        changes[LIMIT_PREFIX + limit] = form.text("limit-value")
    visit.service.change_settings(visit.caller, changes, visit.game)
    return visit.go_to("/organiser", saved="yes")


@router.post("/pool")
def set_pool(visit: AVisit, form: AForm) -> Response:
    visit.service.maps.set_pool(visit.caller, form.texts("map"), visit.game)
    return visit.go_to("/organiser", saved="yes")


@router.post("/maps")
def upload_map(visit: AVisit, form: _MapUpload) -> Response:
    if len(files := form.files("map")) != 1:
        raise InputError("choose one map's file")
    visit.service.maps.upload(visit.caller, *files[0], visit.game, in_pool=form.is_ticked("pool"))
    return visit.go_to("/organiser", "maps")


@router.post("/teams/{team_id}/ban")
def ban(visit: AVisit, form: AForm, team_id: int) -> Response:
    visit.service.teams.ban(visit.caller, team_id, form.is_ticked("banned"))
    return visit.go_to("/organiser", "teams")


@router.post("/invitations")
def invite(visit: AVisit, form: AForm) -> Response:
    invitation = visit.service.invitations.create(
        visit.caller, form.text("label"), form.number("uses", 1), form.number("days", 30)
    )
    return visit.show("secret.html", what="invitation", secret=invitation.code, team=None)


@router.post("/invitations/{invitation_id}/revoke")
def revoke_invitation(visit: AVisit, _: AForm, invitation_id: int) -> Response:
    visit.service.invitations.revoke(visit.caller, invitation_id)
    return visit.go_to("/organiser", "invitations")
