import pytest
from support.web import serving

from nilai.store.database import Store
from nilai.web.otlp import MAX_BODY_BYTES, otlp_router
from nilai.web.serving import guarded_app


@pytest.fixture
def store(project):
    with Store(project / ".nilai") as opened:
        yield opened


@pytest.fixture
def receiver(store):
    app = guarded_app([], body_limit=MAX_BODY_BYTES)
    app.include_router(otlp_router(store))
    with serving(app) as url:
        yield url
