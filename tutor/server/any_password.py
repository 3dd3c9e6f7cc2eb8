"""Let whatever is typed at a password prompt reach our own check.

asyncssh drops the connection over a password that is not UTF-8, or that SASLprep forbids, as it does every
emoji. It has no option for this, so two of its handlers are replaced.
"""

from asyncssh import auth
from asyncssh.packet import SSHPacket


def _typed(packet: SSHPacket) -> str:
    return packet.get_string().decode(errors="replace")


class _Password(auth._ServerPasswordAuth):
    async def _start(self, packet: SSHPacket) -> None:
        is_change = packet.get_boolean()
        if not is_change and await self._conn.validate_password(self._username, _typed(packet)):
            await self.send_success()
        else:
            self.send_failure()


class _Prompts(auth._ServerKbdIntAuth):
    def _take_responses(self, _kind: int, _number: int, packet: SSHPacket) -> None:
        count = packet.get_uint32()
        responses = [_typed(packet) for _response in range(count)]
        packet.check_end()
        self.create_task(self._validate_response(responses))

    _packet_handlers = {auth.MSG_USERAUTH_INFO_RESPONSE: _take_responses}  # type: ignore[dict-item]  # noqa: RUF012


def install() -> None:
    """Put these handlers in place of asyncssh's own, for every server in this process."""
    auth._server_auth_handlers[b"password"] = _Password
    auth._server_auth_handlers[b"keyboard-interactive"] = _Prompts
