"""Where the browser table listens, and the origin at which players reach it."""

import ipaddress
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from niuniu_adapters.cli.console import Failure, UsageError
from niuniu_adapters.cli.environment import Environment

_LISTEN = "127.0.0.1:8018"
_EVERY_INTERFACE = "0.0.0.0"
_USUAL_PORTS = {"http": 80, "https": 443}
_NOT_THE_WIFI = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "vethernet",
    "tun",
    "utun",
    "wg",
    "tailscale",
)


class WebSettings(NamedTuple):
    host: str
    port: int
    origin: str
    rooms: bool


def for_the_bot(environment: Environment) -> WebSettings | None:
    """None without NIUNIU_WEB_URL, and `niuniu run` then opens no port."""
    url, rooms = environment.value("NIUNIU_WEB_URL"), _rooms_switch(environment)
    if url is None:
        if rooms:
            environment.notes.append("NIUNIU_WEB_ROOMS does nothing until NIUNIU_WEB_URL is set.")
        return None
    return WebSettings(*_listening(environment, None), _origin(url, "NIUNIU_WEB_URL"), rooms)


def for_rooms(environment: Environment, listen: str | None, lan: bool, url: str | None) -> WebSettings:
    """With `lan`, an address in `listen` still decides the interface."""
    host, port = _listening(environment, listen)
    host = _EVERY_INTERFACE if lan and not listen else host
    if url:
        origin = _origin(url, "--url")
    elif lan:
        origin = f"http://{wifi_address()}:{port}" if host == _EVERY_INTERFACE else _local(host, port)
    else:
        configured = environment.value("NIUNIU_WEB_URL")
        origin = _origin(configured, "NIUNIU_WEB_URL") if configured else _local(host, port)
    return WebSettings(host, port, origin, rooms=True)


def local_origin(settings: WebSettings) -> str:
    """By which this machine reaches the server."""
    return _local(settings.host, settings.port)


def _local(host: str, port: int) -> str:
    host = "127.0.0.1" if host in (_EVERY_INTERFACE, "::") else host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _rooms_switch(environment: Environment) -> bool:
    value = (environment.value("NIUNIU_WEB_ROOMS") or "off").lower()
    if value not in ("on", "off"):
        raise UsageError("NIUNIU_WEB_ROOMS must be on or off.")
    return value == "on"


def _listening(environment: Environment, chosen: str | None) -> tuple[str, int]:
    name, text = (
        ("--listen", chosen) if chosen else ("NIUNIU_WEB_LISTEN", environment.value("NIUNIU_WEB_LISTEN"))
    )
    try:
        parts = urlsplit(f"//{text or _LISTEN}")
        if parts.hostname and parts.port and not parts.path:
            return parts.hostname, parts.port
    except ValueError:
        pass
    raise UsageError(f"{name} must be a host and a port from 1 to 65535, such as {_LISTEN}.")


def _origin(url: str, name: str) -> str:
    """As a browser would write it in `Origin`."""
    try:
        parts = urlsplit(url.strip())
        bare = parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username)
        if parts.scheme in _USUAL_PORTS and parts.hostname and parts.port != 0 and bare:
            host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname.encode("idna").decode()
            usual = parts.port in (None, _USUAL_PORTS[parts.scheme])
            return f"{parts.scheme}://{host}" if usual else f"{parts.scheme}://{host}:{parts.port}"
    except ValueError:
        pass
    raise UsageError(f"{name} must be an origin with no path, such as https://cards.example.org.")


def wifi_address() -> str:
    """This machine's likeliest address on the home network."""
    found = [
        (
            adapter.nice_name.lower().startswith(_NOT_THE_WIFI),
            not address.is_private,
            not ip.ip.startswith("192.168."),
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((address := ipaddress.ip_address(ip.ip)).is_loopback or address.is_link_local)
    ]
    if not found:
        raise Failure("This machine is on no network. Join the Wi-Fi, or leave out --lan.")
    return min(found)[-1]
