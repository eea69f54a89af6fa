"""Make an event loop whose servers outlive a client that resets while it is being accepted.

On Windows, asyncio's own would close the listening socket for good.
"""

import asyncio
import socket
import sys
from typing import Any

from gofish_lan.common.hang_ups import is_hang_up

if sys.platform == "win32":
    _RETRY_SECONDS = 0.1

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(self._keep_accepting(listener))

        async def _keep_accepting(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError as error:
                    await asyncio.sleep(0 if is_hang_up(error) else _RETRY_SECONDS)

    def new_event_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())

else:
    new_event_loop = asyncio.new_event_loop
