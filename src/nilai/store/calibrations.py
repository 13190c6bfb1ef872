"""Calibrations of judged metrics. Every version is kept, and the newest one decides."""

import time
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    Integer,
    LargeBinary,
    Select,
    String,
    Table,
    insert,
    select,
)

from nilai.run_records import Calibration
from nilai.store.database import Store
from nilai.store.schema import metadata

calibrations = Table(
    "calibrations",
    metadata,
    Column("metric", String, primary_key=True),
    Column("scorer", String, primary_key=True),  # The evaluator's and the judge's identities.
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("slope", Double, nullable=False),
    Column("intercept", Double, nullable=False),
    Column("helps", Boolean, nullable=False),
    Column("labels", Integer, nullable=False),
    Column("created", Double, nullable=False),
    Column("readout", LargeBinary),
)


def _newest(metric: str, scorer: str) -> Select[Any]:
    query = select(calibrations).where(
        calibrations.c.metric == metric, calibrations.c.scorer == scorer
    )
    return query.order_by(calibrations.c.version.desc()).limit(1)


def save_calibration(
    store: Store,
    metric: str,
    scorer: str,
    slope: float,
    intercept: float,
    *,
    helps: bool,
    labels: int,
    readout: bytes | None = None,
) -> int:
    """Returns the version, which is new only if the fit has changed."""
    fit = {"slope": slope, "intercept": intercept, "helps": helps, "readout": readout}
    with store.writing() as connection:
        newest = connection.execute(_newest(metric, scorer)).first()
        if newest and all(getattr(newest, key) == value for key, value in fit.items()):
            return int(newest.version)
        version: int = newest.version + 1 if newest else 1
        about = {
            "metric": metric,
            "scorer": scorer,
            "version": version,
            "labels": labels,
            "created": time.time(),
        }
        connection.execute(insert(calibrations).values(about | fit))
    return version


def calibration_in_use(store: Store, metric: str, scorer: str) -> Calibration | None:
    with store.reading() as connection:
        newest = connection.execute(_newest(metric, scorer)).first()
    if newest is None or not newest.helps:
        return None
    return Calibration(newest.version, newest.slope, newest.intercept, newest.readout)
