import socket

import pytest

from tools.site.server import SiteServer


def test_a_port_in_use_is_refused(tmp_path):
    with SiteServer(tmp_path) as first, pytest.raises(OSError, match=r"in use|Only one usage"):
        SiteServer(tmp_path, port=first.server_port)


@pytest.mark.parametrize("platform", ["win32", "linux"])
def test_windows_is_not_asked_to_share_the_port(tmp_path, monkeypatch, platform):
    monkeypatch.setattr("sys.platform", platform)
    with SiteServer(tmp_path) as server:
        reuses = server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
    assert bool(reuses) == (platform != "win32")
