"""Which certificates are trusted, and what to tell a host whose machine distrusts Discord's."""

import ssl
import sys

import aiohttp
from discord.http import HTTPClient


def trust_the_system(http: HTTPClient) -> None:
    """On macOS, has certificates checked by the Keychain: python.org's Python comes with none.

    It must be called in the event loop, before the login.
    """
    if sys.platform == "darwin":
        # It is installed only there.
        import truststore

        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        http.connector = aiohttp.TCPConnector(limit=0, ssl=context)


def certificate_cure(error: BaseException) -> str:
    """What to do if the error is about Discord's certificate. Empty if it is not."""
    if not isinstance(error, aiohttp.ClientConnectorCertificateError):
        return ""
    return (
        "This machine does not trust Discord's certificate. Check its clock, and look for a proxy "
        "or a Wi-Fi sign-in page. If it lacks root certificates, install ca-certificates on "
        'Linux, or on macOS run "Install Certificates.command" in Python\'s folder under '
        "Applications."
    )
