"""Keeping one platform connected, whatever becomes of the others."""

import asyncio
import logging

from niuniu.app import App
from niuniu.model.clock import sleep
from niuniu_adapters.cli.platforms import Service
from niuniu_adapters.faults import Fatal, Offline

log = logging.getLogger(__name__)

_FIRST_WAIT_SECONDS = 1
_STEADY_SECONDS = 30 * 60
"""Only a connection that lasted this long resets the wait, so one that keeps dropping is not hurried."""


async def supervise(app: App, service: Service) -> None:
    """Returns only when trying again cannot help."""
    wait = _FIRST_WAIT_SECONDS
    while True:
        began, bug = app.clock.now(), None
        try:
            await service.serve(app)
            cause = "It stopped by itself."
        except Fatal as fault:
            log.error("%s has stopped. %s", service.name, fault)
            return
        except Offline as fault:
            cause = str(fault)
        except Exception as error:
            cause, bug = "It met an unexpected error.", error
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError  # An error on the way out took the cancellation's place.
        if app.clock.now() - began >= _STEADY_SECONDS:
            wait = _FIRST_WAIT_SECONDS
        level = logging.ERROR if bug else logging.WARNING
        log.log(level, "%s is down. %s Trying again in %d s.", service.name, cause, wait, exc_info=bug)
        await sleep(app.clock, wait)
        wait = min(wait * 2, service.longest_wait_seconds)
