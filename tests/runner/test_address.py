import re

import pytest

from floodline.errors import HostError, InputError
from floodline.runner import open_runner
from floodline.runner.broker.address import PASSWORD_VARIABLE, Address
from tests.runner.cluster import PASSWORD, Cluster


@pytest.mark.parametrize(
    ("url", "for_celery"),
    [
        ("redis://box", "redis://box:6379/0"),
        (" VALKEY://Box:7000/3/\n", "redis://box:7000/3"),
        ("redis://:p%40ss@[::1]", "redis://:p%40ss@[::1]:6379/0"),
        ("redis://ann:p@ss@box", "redis://ann:p%40ss@box:6379/0"),
        ("rediss://box?ssl_cert_reqs=required", "redis://box:6379/0"),
    ],
)
def test_urls_are_read_as_people_write_them(url, for_celery):
    assert Address.parse(url).celery_url == for_celery


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("", "looks like"),
        ("box:6379", "looks like"),
        ("amqp://:secret@box", "looks like"),
        ("redis://:secret@box:port", "looks like"),
        ("redis://:secret@box/first", "looks like"),
        ("redis://:sec/ret@box", "percent-encoded"),
        ("redis://ann:12#secret@box", "percent-encoded"),
        ("rediss://ann:12?secret@box", "percent-encoded"),
        ("redis://:secret@box?ssl_ca_certs=x", "start it with rediss"),
        ("rediss://:secret@box?ssl_cert_reqs=none", "not ssl_cert_reqs"),
        ("rediss://:secret@box?ssl_ca_certs=nowhere.pem", "no file nowhere.pem"),
        (f"rediss://:secret@box?ssl_ca_certs={__file__}", "not a certificate"),
        (f"rediss://:secret@box?ssl_certfile={__file__}", "PEM certificate"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(url, complaint):
    with pytest.raises(InputError, match=complaint) as raised:
        Address.parse(url)
    assert "secret" not in str(raised.value)


def test_a_wrong_password_or_none_is_refused(cluster, monkeypatch):
    bare = f"redis://127.0.0.1:{cluster.port}"
    with pytest.raises(InputError, match="wants a password"):
        open_runner(bare)
    with pytest.raises(InputError, match="refuses that password"):
        open_runner(bare.replace("//", "//:wrong@"))
    monkeypatch.setenv(PASSWORD_VARIABLE, PASSWORD)
    with open_runner(bare) as runner:
        assert runner.slots == 0


def test_a_broker_that_is_down_is_the_hosts_fault(cluster):
    cluster.kill_broker()
    with pytest.raises(HostError, match="is it running"):
        open_runner(cluster.url)


def test_a_certificate_must_be_trusted_and_name_the_host(tmp_path):
    with Cluster(tmp_path, tls=True) as cluster:
        with pytest.raises(InputError, match="not trusted"):
            open_runner(cluster.url.partition("?")[0])
        with pytest.raises(InputError, match="mismatch"):
            open_runner(cluster.url.replace("127.0.0.1", "localhost"))
        with pytest.raises(HostError, match="does not use TLS"):
            open_runner(re.sub(r"^rediss(.*)\?.*", r"redis\1", cluster.url))
