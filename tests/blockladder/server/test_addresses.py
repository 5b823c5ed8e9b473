import socket

import pytest

from blockladder.faults import Refusal
from blockladder.server.addresses import LOOPBACK, classroom_host, listen, own_addresses

LAPTOP = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth0", "169.254.3.9"), ("wlan0", "192.168.4.20")]


def test_the_classroom_address_is_that_of_a_real_local_network():
    assert classroom_host(LAPTOP, None) == "192.168.4.20"


def test_the_last_lessons_address_is_kept_while_the_computer_has_it():
    assert classroom_host([*LAPTOP, ("eth1", "10.0.0.7")], "10.0.0.7") == "10.0.0.7"
    assert classroom_host(LAPTOP, "10.0.0.7") == "192.168.4.20"


def test_a_computer_on_no_local_network_is_told_so():
    with pytest.raises(Refusal, match="not on a local network"):
        classroom_host(LAPTOP[:1], None)


def test_the_system_lists_its_adapters():
    assert LOOPBACK in [host for _, host in own_addresses()]


def test_a_port_in_use_is_explained():
    with listen(LOOPBACK, 0) as first, pytest.raises(Refusal, match="--port"):
        listen(LOOPBACK, first.getsockname()[1])


def test_a_connection_sends_small_answers_at_once():
    with (
        listen(LOOPBACK, 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
