import base64
import csv
import gzip
import io
import re

import pytest

from floodline.bundles import MAX_ARCHIVE_BYTES, Bundle
from tests.ladder.club import IDLE_BOT, zipped
from tests.ladder.web.site import Visitor, busy_club

MARKUP, FORMULA = '"><script>alert(1)</script>', "=cmd|' /C calc'!A0"


@pytest.fixture
def club(tmp_path):
    club = busy_club(tmp_path, (MARKUP, FORMULA))
    yield club
    club.store.close()


def test_names_and_logs_stay_text(club):
    organiser, own, other = (Visitor(club, who) for who in ("organiser", MARKUP, FORMULA))
    public = ("/", "/teams/1", "/matches", "/queue", "/matches/1", "/tournaments", "/tournaments/1")
    pages = [organiser.get(path) for path in (*public, "/organiser", "/submissions/1")]
    pages += [own.get("/bot"), other.get("/teams/1"), other.post("/join", name=MARKUP)]
    for page in pages:
        assert "&lt;script&gt;" in page.text, page.url
        assert "<script" not in page.text
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]


def test_no_name_in_the_csv_is_a_formula(club):
    rows = list(csv.DictReader(io.StringIO(Visitor(club).get("/standings.csv").content.decode())))
    assert {row["team"] for row in rows} == {MARKUP, f"'{FORMULA}"}


def test_a_team_sees_only_its_own_logs_and_tracebacks(club):
    visitor = Visitor(club, FORMULA)
    page = visitor.get("/matches/1/games/1").text
    in_viewer = gzip.decompress(base64.b64decode(re.search(r"H4sI[\w+/=]+", page)[0]))
    downloaded = gzip.decompress(visitor.get("/matches/1/games/1/replay").content)
    for content in (in_viewer, downloaded):
        assert f"secret of {FORMULA}".encode() in content
        assert f"of {MARKUP}".encode() not in content
    assert set(re.findall("traceback of (.)", visitor.get("/matches/1").text)) == {"="}


@pytest.mark.parametrize(
    "files",
    [
        [("mine.zip", zipped())],
        [("bot.py", IDLE_BOT)],
        [("mine/bot.py", IDLE_BOT), ("mine/.DS_Store", "junk")],
    ],
    ids=["zip", "file", "folder"],
)
def test_a_bot_is_the_same_however_it_is_uploaded(club, files):
    response = Visitor(club, MARKUP).post("/submissions", files=[("bot", each) for each in files])
    id = int(response.headers["Location"].rpartition("/")[2])
    submission = club.service.submissions.get(club.organiser, id)
    assert submission.digest == Bundle.from_zip(zipped(), "bot").digest


def test_a_path_that_leaves_an_uploaded_folder_is_refused(club):
    files = [("bot", ("mine/bot.py", IDLE_BOT)), ("bot", ("mine/../../x.py", ""))]
    assert Visitor(club, MARKUP).post("/submissions", files=files).status_code == 400


def test_a_form_past_its_limit_is_refused_declared_or_not(club):
    client = Visitor(club, MARKUP).client
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    declared = {"Content-Length": str(MAX_ARCHIVE_BYTES + 1)}
    assert client.post("/submissions", headers=form | declared).status_code == 413
    assert client.post("/join", headers=form, content=iter([b"a" * 2**17])).status_code == 413


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/teams/x", 404),
        (f"/matches/{10**30}", 404),
        (f"/matches/1/games/{10**30}", 404),
        (f"/matches?team={10**30}", 404),
        ("/?game=chess", 404),
        ("/?page=-1", 400),
        ("/static/../app.py", 404),
        ("/logout", 405),
    ],
)
def test_a_bad_address_gets_a_page_that_says_so(club, path, status):
    response = Visitor(club).get(path)
    assert response.status_code == status
    assert 'role="alert"' in response.text


def test_too_many_challenges_are_told_when_to_come_back(club):
    club.set(unranked_challenges_per_hour=2)
    response = Visitor(club, MARKUP).post("/challenges", opponent=FORMULA)
    assert (response.status_code, response.headers["Retry-After"].isdigit()) == (429, True)


def test_a_long_list_is_paged(club):
    club.set(paused="no", games_per_match=1)
    club.play(70)
    visitor = Visitor(club)
    first = visitor.get("/matches").text
    second = visitor.get("/matches" + re.search(r'rel="next" href="(.+?)"', first)[1]).text
    newer, older = ([int(id) for id in re.findall(r">#(\d+)<", page)] for page in (first, second))
    assert (len(newer), older[0], older[-1]) == (50, newer[-1] - 1, 1)
