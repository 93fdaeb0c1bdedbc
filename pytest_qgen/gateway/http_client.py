"""The patch of `http.client`. Many a child imports that and makes no call, so this stays light."""

import functools
from types import ModuleType
from typing import Any

from pytest_qgen.gateway.current import current
from pytest_qgen.gateway.keys import with_real_keys


def intercept_http_client(http_client: ModuleType) -> None:
    """Give each connection a stand-in for its socket, whichever subclass it is of."""
    base = http_client.HTTPConnection
    putrequest, putheader = base.putrequest, base.putheader

    def defer_connect(owner: Any) -> None:
        if connect := vars(owner).get("connect"):

            @functools.wraps(connect)
            def deferred(connection: Any) -> Any:
                if not current():
                    return connect(connection)
                connection.sock = _stand_in(connection)
                connection.is_verified = True  # Or urllib3 warns, before any certificate is seen.

            owner.connect = deferred
        for subclass in owner.__subclasses__():
            defer_connect(subclass)

    @functools.wraps(putrequest)
    def watched_putrequest(connection: Any, *args: Any, **named: Any) -> Any:
        if connection.sock and current():
            connection.sock = _stand_in(connection, connection.sock)
        return putrequest(connection, *args, **named)

    @functools.wraps(putheader)
    def keyed_putheader(connection: Any, name: Any, *values: Any) -> Any:
        if not current():
            values = tuple(with_real_keys(v) if isinstance(v, str) else v for v in values)
        return putheader(connection, name, *values)

    defer_connect(base)
    base.__init_subclass__ = classmethod(lambda subclass, **_: defer_connect(subclass))
    base.putrequest, base.putheader = watched_putrequest, keyed_putheader


def _stand_in(connection: Any, sock: Any = None) -> Any:
    from pytest_qgen.gateway.interception import StandInSocket

    return sock if isinstance(sock, StandInSocket) else StandInSocket(connection, sock)
