"""Access tokens for Google Cloud."""

import os
import threading
from pathlib import Path
from typing import Any

import msgspec

from nilai.errors import StopRun, UsageError, describe

_SCOPES = ["https://www.googleapis.com/auth/cloud-platform"]
_ATTACHED = "attached"


def vertex_host(location: str) -> str:
    if location == "global":
        return "aiplatform.googleapis.com"
    if location in ("us", "eu"):
        return f"aiplatform.{location}.rep.googleapis.com"
    return f"{location}-aiplatform.googleapis.com"


class GoogleAccount:
    """From a credentials file, by default gcloud's.

    The metadata server is asked only if `source` is "attached".
    """

    def __init__(self, source: str | None) -> None:
        try:
            self._credentials = _load(source)
        except ImportError:
            raise UsageError(
                "it needs google-auth. Install it with: pip install 'nilai[vertex]'"
            ) from None
        quota = os.environ.get("GOOGLE_CLOUD_QUOTA_PROJECT") or self._credentials.quota_project_id
        self.project: str | None = getattr(self._credentials, "project_id", None) or quota
        self.headers = (("x-goog-user-project", quota),) if quota else ()
        self._refreshing = threading.Lock()

    def token(self) -> str:
        """It blocks while a new one is fetched."""
        from google.auth.exceptions import GoogleAuthError
        from google.auth.transport.requests import Request

        with self._refreshing:
            try:
                if not self._credentials.valid:
                    self._credentials.refresh(Request())
            except GoogleAuthError as error:
                raise StopRun(
                    f"Google gave no access token ({describe(error)}). Check the credentials."
                ) from None
            return str(self._credentials.token)


def _load(source: str | None) -> Any:
    from google.auth import compute_engine
    from google.auth.exceptions import GoogleAuthError

    if source == _ATTACHED:
        return compute_engine.Credentials(scopes=_SCOPES)  # type: ignore[no-untyped-call]
    if source:
        path = Path(os.path.expanduser(source))
    else:
        path = _gcloud_folder() / "application_default_credentials.json"
    if not os.path.isfile(path):
        raise UsageError(
            "no file of Google credentials is found. Set GOOGLE_APPLICATION_CREDENTIALS to the "
            "path of one, or run `gcloud auth application-default login`. "
            f'On Google Cloud, set credentials = "{_ATTACHED}".'
        )
    try:
        info = msgspec.json.decode(path.read_bytes())
        return _reader(info)(info, scopes=_SCOPES)
    except (OSError, ValueError, LookupError, TypeError, GoogleAuthError):
        # Their text could quote the key.
        raise UsageError(
            f"{path} is neither a service account's key, nor gcloud's credentials of a user, "
            "nor those of an external account."
        ) from None


def _reader(info: Any) -> Any:
    """google-auth's own loader for every type also asks the network for the project."""
    from google.auth import aws, identity_pool, impersonated_credentials, pluggable
    from google.oauth2 import credentials as user_account
    from google.oauth2 import service_account

    if info["type"] == "external_account":
        source = info["credential_source"]
        if "environment_id" in source:
            return aws.Credentials.from_info
        return (pluggable if "executable" in source else identity_pool).Credentials.from_info
    impersonated = impersonated_credentials.Credentials
    return {
        "service_account": service_account.Credentials.from_service_account_info,
        "authorized_user": user_account.Credentials.from_authorized_user_info,
        "impersonated_service_account": impersonated.from_impersonated_service_account_info,
    }[info["type"]]


def _gcloud_folder() -> Path:
    default = Path(os.environ.get("APPDATA", "")) if os.name == "nt" else Path.home() / ".config"
    return Path(os.environ.get("CLOUDSDK_CONFIG") or default / "gcloud")
