"""The certificate authorities that HTTPS connections trust."""

import os
import ssl

import certifi

from nilai.errors import StopRun


def trust() -> ssl.SSLContext:
    """The system's authorities, certifi's (some Python builds have none) and the user's."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    for variable in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "AWS_CA_BUNDLE"):
        if path := os.environ.get(variable):
            place = {"capath" if os.path.isdir(path) else "cafile": path}
            try:
                context.load_verify_locations(**place)
            except OSError:
                raise StopRun(f"{variable} names {path}, which holds no certificates.") from None
    return context
