from bullscows_qt.features.room import playing
from tests.support.hosted_room import HostedRoom


def test_a_guest_joins_and_cracks_the_code(tmp_path):
    with HostedRoom(tmp_path / "games.sqlite3") as host:
        ann = host.guest()
        host.do(playing.go_on)
        with host.stopped():
            pass
        assert ann.come_back().guess(host.secret)["bulls"] == 4
        host.hosting.close()
        assert ann.expect("closed")
