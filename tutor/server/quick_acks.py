"""Acknowledge a client's packets at once, which saves about 40 ms of each login.

While it logs in, OpenSSH holds a small packet back until the one before is acknowledged. Linux in turn holds
the acknowledgement back, in the hope of sending it with a reply.
"""

import contextlib
import socket

import asyncssh


def acknowledge_at_once(connection: asyncssh.SSHServerConnection) -> None:
    if not hasattr(socket, "TCP_QUICKACK"):
        return
    client = connection.get_extra_info("socket")
    receive = connection.data_received

    def data_received(data: bytes) -> None:
        receive(data)
        # The kernel soon forgets this option, so it is set after every read. The client may have left.
        with contextlib.suppress(OSError):
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)

    vars(connection)["data_received"] = data_received
