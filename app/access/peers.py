"""Whose a connection is, as far as the system tells. Postgres calls this peer authentication."""

import ipaddress
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import psutil

Address = tuple[str, int]


class _Socket(NamedTuple):
    pid: int | None  # None if this account may not see the process
    local: Address
    remote: Address | None  # None if it listens


@dataclass
class Peer:
    """The other end of one connection. It must not outlive that, since anybody may take its port afterwards."""

    is_known_owner: bool = False

    def is_owner(self, client: Address, server: Address) -> bool:
        """Whether a process of this account holds the connection, and is not passing on somebody else's.

        A process that has accepted connections may be a proxy, so it is looked at again for each request.
        """
        sockets = list(_sockets())
        holders = {(socket.local, socket.remote): socket.pid for socket in sockets}
        pid = holders.get((_plain(client), _plain(server)))
        if not _is_ours(pid):
            return False
        listening_ports = {socket.local[1] for socket in sockets if socket.remote is None}
        its_callers = [
            holders.get((socket.remote, socket.local))
            for socket in sockets
            if socket.pid == pid and socket.remote and socket.local[1] in listening_ports
        ]
        self.is_known_owner = not its_callers
        return all(map(_is_ours, its_callers))


def _sockets() -> Iterator[_Socket]:
    """The machine's TCP sockets. Where only root may list those, as on macOS, they are this account's."""
    try:
        found = [(connection.pid, connection) for connection in psutil.net_connections("tcp")]
    except (psutil.AccessDenied, OSError):
        found = []
        for pid in filter(_is_ours, psutil.pids()):
            with suppress(psutil.Error, OSError):
                found += [(pid, connection) for connection in psutil.Process(pid).net_connections("tcp")]  # type: ignore[misc]
    for holder, connection in found:
        if connection.laddr and (connection.raddr or connection.status == psutil.CONN_LISTEN):
            yield _Socket(holder, _plain(connection.laddr), _plain(connection.raddr) if connection.raddr else None)


def _is_ours(pid: int | None) -> bool:
    with suppress(psutil.Error):
        return bool(pid) and psutil.Process(pid).username() == psutil.Process().username()
    return False


def _plain(address: Any) -> Address:
    """An address in one spelling. A socket for IPv6 writes 127.0.0.1 as ::ffff:127.0.0.1."""
    host = ipaddress.ip_address(address[0])
    return str(getattr(host, "ipv4_mapped", None) or host), address[1]
