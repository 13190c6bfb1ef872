"""Calibrations of judged metrics. Every version is kept, and the newest one decides."""

import time
from typing import Any

from sqlalchemy import Boolean, Column, Double, Integer, Select, String, Table, insert, select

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
) -> int:
    """Returns the version, which is new only if the fit has changed."""
    fit = {"slope": slope, "intercept": intercept, "helps": helps}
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
    return (
        Calibration(newest.version, newest.slope, newest.intercept)
        if newest and newest.helps
        else None
    )
