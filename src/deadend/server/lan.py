"""The secret that lets a phone in, and this machine's addresses."""

import os
import re
import secrets
from ipaddress import IPv4Address
from pathlib import Path
from typing import NamedTuple

import ifaddr

from deadend.base.errors import BadInput, at, bad
from deadend.base.files.disk import home, locked, read_bytes, write_atomically

# What containers, virtual machines and VPNs call their adapters on Linux, macOS and Windows.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vbox|vmnet|lx[cd]|cni|podman|u?tun|tap|wg|zt|bridge\d)"
    r"|virtual|vmware|hyper-v|vpn|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)


class Address(NamedTuple):
    ip: str
    adapter: str
    is_virtual: bool  # if so, a phone is unlikely to reach it


def secret_file() -> Path:
    return home() / "lan-secret"


def secret() -> str:
    """Returns the secret, and makes one if there is none. It is kept, so that a phone's link goes on working."""
    path = secret_file()
    with at(str(path)), locked(home() / ".lock"):
        if not os.path.lexists(path):
            write_atomically(path, secrets.token_urlsafe(16).encode(), mode=0o600)
        kept = read_bytes(path, 1).strip()
        if not re.fullmatch(rb"[\w-]{22,200}", kept):
            raise bad("serve.bad-secret")
    return kept.decode()


def is_revoked(secret: str) -> bool:
    """Returns whether the secret's file has been deleted or changed."""
    try:
        return read_bytes(secret_file(), 1).strip() != secret.encode()
    except BadInput:
        return True


def addresses() -> list[Address]:
    """Returns the adapters' addresses, the likeliest to be a home network's first. Nothing is sent."""
    found = [
        Address(ip.ip, adapter.nice_name, bool(_VIRTUAL.search(adapter.nice_name)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback and not IPv4Address(ip.ip).is_link_local
    ]
    return sorted(found, key=lambda it: (it.is_virtual, not it.ip.startswith("192.168."), not it.ip.startswith("10.")))
