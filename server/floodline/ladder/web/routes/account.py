"""Joining, logging in, and a team's own bots and tokens."""

import io
import warnings
import zipfile
from pathlib import PurePosixPath
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from floodline.bundles import MAX_ARCHIVE_BYTES
from floodline.errors import InputError
from floodline.ladder.service import Paging
from floodline.ladder.web.forms import AForm, Form, form_reader
from floodline.ladder.web.rendering import attachment
from floodline.ladder.web.visit import AVisit, Visit

router = APIRouter()


def _may_submit(visit: Visit) -> None:
    visit.service.submissions.check_may_submit(visit.caller, visit.game)


_Upload = Annotated[Form, Depends(form_reader(MAX_ARCHIVE_BYTES, _may_submit))]


@router.get("/login")
def entrance(visit: AVisit) -> Response:
    return visit.show("login.html")


@router.post("/login")
def log_in(visit: AVisit, form: AForm) -> Response:
    caller = visit.service.authenticate(token := form.text("token"))
    caller.require_token("go on")
    return visit.log_in(visit.go_to("/bot" if caller.team else "/organiser"), token)


@router.post("/logout")
def log_out(visit: AVisit, _: AForm) -> Response:
    return visit.log_out(visit.go_to("/"))


@router.post("/join")
def join(visit: AVisit, form: AForm) -> Response:
    token = visit.service.teams.join(visit.caller, form.text("name"), form.text("invitation"))
    response = visit.show("secret.html", what="token", secret=token.secret, team=token.team)
    return response if visit.caller.is_organiser else visit.log_in(response, token.secret)


@router.get("/bot")
def own_bot(visit: AVisit) -> Response:
    service, caller = visit.service, visit.caller
    caller.require_team("submit a bot")
    return visit.show(
        "bot.html",
        submissions=service.submissions.list(caller, visit.game, paging=visit.paging),
        tokens=service.tokens.list(caller, paging=Paging(size=200)).items,
        maps=service.maps.list(caller, visit.game),
    )


@router.post("/submissions")
def submit(visit: AVisit, form: _Upload) -> Response:
    files = form.files("bot")
    if not files:
        raise InputError("choose a zip, a file or a folder to submit")
    name = PurePosixPath(files[0][0].partition("/")[0]).stem or "bot"
    submission = visit.service.submissions.submit(visit.caller, _as_zip(files), name, visit.game)
    return visit.go_to(f"/submissions/{submission.id}")


@router.get("/submissions/{submission_id}")
def submission(visit: AVisit, submission_id: int) -> Response:
    found = visit.service.submissions.get(visit.caller, submission_id)
    return visit.show("submission.html", submission=found)


@router.get("/submissions/{submission_id}/source")
def source(visit: AVisit, submission_id: int) -> Response:
    return attachment(visit.service.submissions.download(visit.caller, submission_id))


@router.post("/tokens")
def create_token(visit: AVisit, form: AForm) -> Response:
    team = form.number("team", 0) or None
    token = visit.service.tokens.create(visit.caller, form.text("label"), team)
    return visit.show("secret.html", what="token", secret=token.secret, team=token.team)


@router.post("/tokens/{token_id}/revoke")
def revoke_token(visit: AVisit, _: AForm, token_id: int) -> Response:
    visit.service.tokens.revoke(visit.caller, token_id)
    if token_id == visit.caller.token_id:
        return visit.log_out(visit.go_to("/login"))
    return visit.go_to("/bot" if visit.caller.team else "/organiser", "tokens")


def _as_zip(files: list[tuple[str, bytes]]) -> bytes:
    """A browser sends a folder as its files. The service judges their paths, as in any zip."""
    (name, data), *others = files
    if not others and (name.lower().endswith(".zip") or data.startswith(b"PK\3\4")):
        return data
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer, warnings.catch_warnings(action="ignore"):
        for path, content in files:
            writer.writestr(zipfile.ZipInfo(path[:2048]), content)
    return archive.getvalue()
