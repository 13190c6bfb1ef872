"""Access tokens for Google Cloud."""

import os
import threading
from pathlib import Path
from typing import Any

import msgspec

from nilai.errors import StopRun, UsageError, describe

_SCOPES = ["https://www.googleapis.com/auth/cloud-platform"]
_ATTACHED = "attached"


class GoogleAccount:
    """From a credentials file, by default gcloud's. The metadata server is asked only if `source` is "attached"."""

    def __init__(self, source: str | None) -> None:
        try:
            self._credentials = _load(source)
        except ImportError:
            raise UsageError(
                "it needs google-auth. Install it with: pip install 'nilai[vertex]'"
            ) from None
        self.project: str | None = (
            getattr(self._credentials, "project_id", None) or self._credentials.quota_project_id
        )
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
    from google.oauth2 import credentials as user_account
    from google.oauth2 import service_account

    if source == _ATTACHED:
        return compute_engine.Credentials(scopes=_SCOPES)  # type: ignore[no-untyped-call]
    path = (
        Path(os.path.expanduser(source))
        if source
        else _gcloud_folder() / "application_default_credentials.json"
    )
    if not os.path.isfile(path):
        raise UsageError(
            "no file of Google credentials is found. Set GOOGLE_APPLICATION_CREDENTIALS to the path of one, or run "
            f'`gcloud auth application-default login`. On Google Cloud, set credentials = "{_ATTACHED}".'
        )
    readers: dict[str, Any] = {
        "service_account": service_account.Credentials.from_service_account_info,
        "authorized_user": user_account.Credentials.from_authorized_user_info,
    }
    try:
        info = msgspec.json.decode(path.read_bytes())
        return readers[info["type"]](info, scopes=_SCOPES)
    except (OSError, ValueError, LookupError, TypeError):  # Their text could quote the key.
        raise UsageError(
            f"{path} is neither a service account's key nor gcloud's credentials of a user."
        ) from None


def _gcloud_folder() -> Path:
    default = Path(os.environ.get("APPDATA", "")) if os.name == "nt" else Path.home() / ".config"
    return Path(os.environ.get("CLOUDSDK_CONFIG") or default / "gcloud")
